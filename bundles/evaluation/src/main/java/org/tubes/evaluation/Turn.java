package org.tubes.evaluation;

import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** One fit's hold on a lane. Its clock runs only while it has one. */
final class Turn {
    private final Semaphore lanes;
    private final boolean shares;
    private long waited;

    /** {@code lanes} must be fair. A fit that {@code shares} runs on one thread. */
    Turn(Semaphore lanes, boolean shares) {
        this.lanes = lanes;
        this.shares = shares;
    }

    <T> T take(Function<Turn, T> work) {
        lanes.acquireUninterruptibly();
        try {
            return work.apply(this);
        } finally {
            lanes.release();
        }
    }

    /** Lets a waiting fit have the lane for a while. */
    void offer() {
        if (shares && lanes.hasQueuedThreads()) {
            long start = System.nanoTime();
            lanes.release();
            lanes.acquireUninterruptibly();
            waited += System.nanoTime() - start;
        }
    }

    long nanoTime() {
        return System.nanoTime() - waited;
    }
}
