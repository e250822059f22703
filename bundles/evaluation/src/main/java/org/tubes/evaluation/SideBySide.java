package org.tubes.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.Table;

/**
 * Runs fits of one table side by side, which pays better than sharing each among the threads. Results are taken in
 * order, so nothing but the times depends on the number of threads.
 *
 * @param lanes how many fits run at once
 * @param extra the fits that would be left for a last round with idle lanes, and that take turns with the first instead
 */
record SideBySide(int fits, int threads, int lanes, int extra) {
    /** A fit's copy of its rows and what it makes of them, beside the table's own. */
    private static final int BYTES_PER_CELL = 24;

    /** Fits {@code mayPause} if they offer their {@link Turn} and have no time limit. */
    static SideBySide of(int fits, Options options, Table table, boolean mayPause) {
        int cores = Runtime.getRuntime().availableProcessors();
        int threads = options.get(Option.THREADS).orElse(cores);
        long bytes = Math.max(1, (long) table.rows() * table.columns().size() * BYTES_PER_CELL);
        long room = Runtime.getRuntime().maxMemory() / bytes - 1;
        // More lanes than cores would only stretch the time of each fit.
        int lanes = (int) Math.max(1, Math.min(Math.min(fits, room), Math.min(threads, cores)));
        boolean turns = mayPause && threads / lanes == 1 && lanes + fits % lanes <= room;
        return new SideBySide(fits, threads, lanes, turns ? fits % lanes : 0);
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    /** The threads of one fit. Those of a last round that does not fill the lanes share the idle ones' too. */
    int threadsOf(int fit) {
        int last = (fits - extra) % lanes;
        return threads / (fit >= fits - last ? last : lanes);
    }

    /**
     * Makes and takes each fit in order on the calling thread, and runs it on another. A failure is that of the first
     * fit in order to fail.
     */
    <T> void run(IntFunction<Function<Turn, T>> make, ObjIntConsumer<T> take) {
        Semaphore free = new Semaphore(lanes, true);
        ExecutorService pool = Executors.newFixedThreadPool(lanes + extra, work -> {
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
                    Turn turn = new Turn(free, extra > 0 && made < lanes + extra);
                    Function<Turn, T> fit = make.apply(made++);
                    begun.add(pool.submit(() -> turn.take(fit)));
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
