package org.tubes.python;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.model.Table;
import org.tubes.store.ModelFile;

/** One training run on a thread of its own, since Python sees an interrupt only between its calls to Java. */
public final class Fit {
    private final FutureTask<byte[]> task;

    /** Starts the run. */
    public Fit(Table table, Options options, String[] jars, Notes notes) {
        task = new FutureTask<>(() -> train(table, options, jars, notes));
        Thread thread = new Thread(task, "tubes-fit");
        thread.setDaemon(true);
        thread.start();
    }

    private static byte[] train(Table table, Options options, String[] jars, Notes notes) throws IOException {
        try (Plugins plugins = new Plugins(jars)) {
            Tubes tubes = plugins.tubes().reportingTo(notes);
            return ModelFile.bytes(tubes.train(table, options));
        }
    }

    /** The model's file, or null if the run needs more than this time. */
    public byte @Nullable [] poll(long millis) throws Throwable {
        try {
            return task.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (ExecutionException e) {
            throw e.getCause();
        }
    }

    public void cancel() {
        task.cancel(true);
    }

    /** The options that train the stock methods. */
    public static String[] optionNames() {
        return Plugins.STOCK.trainingOptions().stream().map(Option::name).toArray(String[]::new);
    }
}
