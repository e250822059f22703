package org.tubes.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.Table;

/**
 * Runs fits of one table side by side, which pays better than sharing each among the threads. Results are taken in
 * order, so nothing but the times depends on the number of threads.
 *
 * @param lanes how many fits run at once
 */
record SideBySide(int fits, int threads, int lanes) {
    /** A fit's copy of its rows and what it makes of them, beside the table's own. */
    private static final int BYTES_PER_CELL = 24;

    static SideBySide of(int fits, Options options, Table table) {
        int cores = Runtime.getRuntime().availableProcessors();
        int threads = options.get(Option.THREADS).orElse(cores);
        long bytes = Math.max(1, (long) table.rows() * table.columns().size() * BYTES_PER_CELL);
        long room = Runtime.getRuntime().maxMemory() / bytes - 1;
        // More lanes than cores would only stretch the time of each fit.
        return new SideBySide(fits, threads, (int)
                Math.max(1, Math.min(Math.min(fits, room), Math.min(threads, cores))));
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    /** The threads of one fit. Those of a last round that does not fill the lanes share the idle ones' too. */
    int threadsOf(int fit) {
        int last = fits % lanes;
        return threads / (fit >= fits - last ? last : lanes);
    }

    /**
     * Makes and takes each fit in order on the calling thread, and runs it on another. A failure is that of the first
     * fit in order to fail.
     */
    <T> void run(IntFunction<Supplier<T>> make, ObjIntConsumer<T> take) {
        ExecutorService pool = Executors.newFixedThreadPool(lanes, work -> {
            Thread thread = new Thread(work, "tubes-fit");
            thread.setDaemon(true);
            return thread;
        });
        try {
            Deque<Future<T>> begun = new ArrayDeque<>();
            for (int taken = 0, made = 0; taken < fits; taken++) {
                checkInterrupt();
                // One lane gets no work ahead, so that one thread stays one.
                while (made < fits && begun.size() < 2 * lanes - 1) {
                    begun.add(pool.submit(make.apply(made++)::get));
                }
                take.accept(begun.remove().get(), taken);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }
}
