package org.tubes.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/** The framework's private folder, which is removed when the process ends. */
final class Storage {
    private Storage() {}

    /** {@link Files#createTempDirectory} would first spend a tenth of a short run on seeding a SecureRandom. */
    static Path create() throws IOException {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        Path folder = parent.resolve(
                "tubes-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            if (parent.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectory(folder);
            }
        } catch (FileSystemException e) {
            throw new IOException("cannot write in " + parent + "; set TMPDIR to a writable folder", e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
        return folder;
    }

    private static void delete(File file) {
        if (file.delete()) {
            return;
        }
        File[] children = file.listFiles();
        for (int i = 0; children != null && i < children.length; i++) {
            delete(children[i]);
        }
        file.delete();
    }
}
