package org.tubes.console.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import org.apache.felix.gogo.runtime.EOFError;
import org.apache.felix.gogo.runtime.Parser;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.jspecify.annotations.Nullable;

/** Reads a script one statement at a time, so that a program can drive the console through a pipe. */
final class Lines {
    private final BufferedReader reader;
    private int read;
    private int start;

    Lines(BufferedReader reader) {
        this.reader = reader;
    }

    /** Whether a quote, a bracket or a final backslash asks for another line. */
    static boolean unfinished(String text) {
        try {
            new Parser(text).program();
            return text.endsWith("\\") && !text.stripLeading().startsWith("#");
        } catch (SyntaxError e) {
            return e instanceof EOFError;
        }
    }

    /** The next line with its continuations, or null at the end. */
    @Nullable
    String next() throws IOException {
        start = read + 1;
        String text = null;
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            read++;
            text = text == null ? line.replaceFirst("^\uFEFF", "") : text + "\n" + line;
            if (!unfinished(text)) {
                break;
            }
        }
        return text;
    }

    /** The line, from 1, on which the last statement began. */
    int start() {
        return start;
    }
}
