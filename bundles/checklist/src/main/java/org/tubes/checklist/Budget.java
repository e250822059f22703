package org.tubes.checklist;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** An amount of work, in words of bits read. Unlike a time, it runs out at the same point on every machine. */
final class Budget {
    private final long amount;
    private final BooleanSupplier proceed;
    private final AtomicLong spent = new AtomicLong();
    private volatile boolean late;

    /** {@code proceed} is false once the time limit has passed. */
    Budget(double amount, BooleanSupplier proceed) {
        this.amount = (long) amount;
        this.proceed = proceed;
    }

    /** A budget of its own, of this share of the original amount. */
    Budget part(double share) {
        return of(amount * share);
    }

    /** A budget of its own, under the same time limit. */
    Budget of(double work) {
        return new Budget(work, proceed);
    }

    /** Whether work may go on. */
    boolean spend(long work) {
        spent.addAndGet(work);
        if (!proceed.getAsBoolean()) {
            late = true;
        }
        return !exhausted();
    }

    boolean exhausted() {
        return late || overspent();
    }

    boolean overspent() {
        return spent.get() > amount;
    }

    double left() {
        return (double) amount - spent.get();
    }
}
