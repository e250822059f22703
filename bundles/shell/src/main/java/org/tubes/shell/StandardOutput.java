package org.tubes.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The process's stdout. Unlike {@code System.out}, it throws when a write fails. */
public final class StandardOutput extends OutputStream {
    static final String FAILED = "cannot write to stdout: ";

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw new Failed(e);
        }
    }

    static final class Failed extends IOException {
        private static final long serialVersionUID = 1L;

        Failed(IOException cause) {
            super(FAILED + cause.getMessage(), cause);
        }

        /** Java gives no error number, only the system's words: "Broken pipe", or "The pipe is being closed". */
        boolean closedPipe() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }
}
