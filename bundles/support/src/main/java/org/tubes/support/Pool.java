package org.tubes.support;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Workers;

/**
 * A fixed number of threads, the caller's among them. The caller works too and waits only for tasks already begun, so
 * calls may nest, and an interrupt stays set for the caller to act on.
 */
public final class Pool extends Workers implements AutoCloseable {
    /** Waking a parked thread takes as long as a typical task, so an idle thread looks for work this long first. */
    private static final long SPIN_NANOS = 300_000;

    private final int threads;
    private final Offers offers = new Offers();
    private final @Nullable ExecutorService helpers;

    /** Uses at most {@code threads}, and no more than four for each core. */
    public Pool(int threads) {
        this.threads = Math.min(threads, 4 * Runtime.getRuntime().availableProcessors());
        helpers = threads <= 1
                ? null
                : new ThreadPoolExecutor(this.threads - 1, this.threads - 1, 0, TimeUnit.SECONDS, offers, work -> {
                    Thread thread = new Thread(work, "tubes-worker");
                    thread.setDaemon(true);
                    return thread;
                });
    }

    /** As many threads as {@link Option#THREADS} asks for. */
    public static Pool of(Options options) {
        return new Pool(
                options.get(Option.THREADS).orElse(Runtime.getRuntime().availableProcessors()));
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public void forEach(int count, IntConsumer task) {
        if (helpers == null || count <= 1) {
            CALLER.forEach(count, task);
            return;
        }
        Batch batch = new Batch(count, task);
        for (int i = Math.min(threads, count); i > 1; i--) {
            helpers.execute(batch);
        }
        batch.run();
        // The last tasks may have work of their own to share.
        for (long idleSince = System.nanoTime();
                batch.open.getCount() > 0 && System.nanoTime() - idleSince < 4 * SPIN_NANOS; ) {
            Runnable offered = offers.poll();
            if (offered == null) {
                Thread.onSpinWait();
            } else {
                offered.run();
                idleSince = System.nanoTime();
            }
        }
        batch.finish();
    }

    @Override
    public void close() {
        if (helpers != null) {
            helpers.shutdown();
        }
    }

    private static final class Offers extends LinkedBlockingQueue<Runnable> {
        private static final long serialVersionUID = 1L;

        @Override
        public Runnable take() throws InterruptedException {
            for (long since = System.nanoTime(); isEmpty() && System.nanoTime() - since < SPIN_NANOS; ) {
                Thread.onSpinWait();
            }
            return super.take();
        }
    }

    private static final class Batch implements Runnable {
        private final int count;
        private final IntConsumer task;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        private final CountDownLatch open;

        Batch(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
            open = new CountDownLatch(count);
        }

        @Override
        public void run() {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    if (failure.get() == null) {
                        task.accept(i);
                    }
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    open.countDown();
                }
            }
        }

        void finish() {
            boolean interrupted = false;
            while (open.getCount() > 0) {
                try {
                    open.await();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            Throwable thrown = failure.get();
            if (thrown instanceof RuntimeException e) {
                throw e;
            }
            if (thrown instanceof Error e) {
                throw e;
            }
        }
    }
}
