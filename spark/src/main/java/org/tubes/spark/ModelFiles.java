package org.tubes.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.store.ModelFile;

/** A model file of {@code bin/tubes}, on any file system that Spark knows. */
public final class ModelFiles {
    private final Path path;
    private final FileSystem system;

    public ModelFiles(SparkSession spark, String name) {
        path = new Path(name);
        try {
            system = path.getFileSystem(spark.sessionState().newHadoopConf());
        } catch (IOException e) {
            throw new InputException("cannot reach " + name + ": " + e.getMessage(), e);
        }
    }

    /** Whether the other name is that of this file. */
    public boolean is(String other) {
        Path root = system.getWorkingDirectory();
        return new Path(other).makeQualified(system.getUri(), root).equals(system.makeQualified(path));
    }

    public Model read() {
        if (system instanceof LocalFileSystem local) {
            return ModelFile.load(local.pathToFile(path).toPath());
        }
        try (InputStream in = system.open(path)) {
            return ModelFile.read(in, path.toString());
        } catch (IOException e) {
            throw new InputException("cannot read " + path + ": " + e.getMessage(), e);
        }
    }

    public void write(Model model) {
        // Hadoop would put a checksum beside a local file, and then refuse it after an edit by hand.
        if (system instanceof LocalFileSystem local) {
            ModelFile.save(model, local.pathToFile(path).toPath());
            return;
        }
        byte[] bytes = ModelFile.bytes(model);
        try (OutputStream out = system.create(path)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path + ": " + e.getMessage(), e);
        }
    }
}
