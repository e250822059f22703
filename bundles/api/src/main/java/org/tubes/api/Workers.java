package org.tubes.api;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.osgi.annotation.versioning.ProviderType;

/** The threads that {@code --threads} allows, the caller's among them. Calls may nest. */
@ProviderType
@SuppressWarnings("ClassInitializationDeadlock") // Caller is private, so only this class ever initializes it.
public abstract class Workers {
    /** Runs everything on the calling thread. */
    public static final Workers CALLER = new Caller();

    protected Workers() {}

    public abstract int threads();

    /** Runs tasks 0 to {@code count - 1}. After a failure no more are begun, and it is thrown here. */
    public abstract void forEach(int count, IntConsumer task);

    /** The results of tasks 0 to {@code count - 1}, in that order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, i -> results.set(i, task.apply(i)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    private static final class Caller extends Workers {
        @Override
        public int threads() {
            return 1;
        }

        @Override
        public void forEach(int count, IntConsumer task) {
            for (int i = 0; i < count; i++) {
                task.accept(i);
            }
        }
    }
}
