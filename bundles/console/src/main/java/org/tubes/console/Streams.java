package org.tubes.console;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.locks.ReadWriteLock;

/**
 * A console's own streams, which commands use unless they are redirected: Gogo's hide failed writes, and close on an
 * interrupt.
 *
 * @param running each command holds its read lock, so that the console can wait for an interrupted one to end
 */
public record Streams(OutputStream out, PrintStream err, boolean terminal, ReadWriteLock running) {
    /** The session variable that holds them. */
    public static final String VARIABLE = ".tubes.streams";
}
