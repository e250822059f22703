package org.tubes.runtime;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A test that runs the built installation beside a small table, {@code t.csv}. Its name must end in IT. */
@Timeout(180)
abstract class InFramework {
    @TempDir
    Path folder;

    Installation tubes;

    @BeforeEach
    void install() throws IOException {
        tubes = new Installation(folder);
        tubes.table("t.csv", 400);
    }
}
