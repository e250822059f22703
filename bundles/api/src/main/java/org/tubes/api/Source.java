package org.tubes.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where a table's bytes come from. */
public sealed interface Source {
    /** What messages call it. */
    String name();

    InputStream open() throws IOException;

    /** The file, for readers that seek. */
    Optional<Path> file();

    static Source of(Path path) {
        return new OfFile(path.toString(), path);
    }

    /** A file, under the name that the user typed. */
    record OfFile(String name, Path path) implements Source {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }

        @Override
        public Optional<Path> file() {
            return Optional.of(path);
        }
    }

    /** A stream, which can be read once. */
    record OfStream(String name, InputStream stream) implements Source {
        @Override
        public InputStream open() {
            return stream;
        }

        @Override
        public Optional<Path> file() {
            return Optional.empty();
        }
    }
}
