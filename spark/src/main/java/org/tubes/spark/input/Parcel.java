package org.tubes.spark.input;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tubes.model.InputException;

/**
 * A value, or the user's mistake that took its place. Thrown in a task, a mistake would be retried and then buried in a
 * stack trace. A parcel uses Java serialization even under Kryo, which cannot rebuild records.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Parcel<T extends Serializable> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final @Nullable T value;
    private final String mistake;

    private Parcel(@Nullable T value, String mistake) {
        this.value = value;
        this.mistake = mistake;
    }

    /** What the work returns, or the {@link InputException} that it throws. */
    public static <T extends Serializable> Parcel<T> of(Supplier<T> work) {
        try {
            return new Parcel<>(work.get(), "");
        } catch (InputException e) {
            return new Parcel<>(null, String.valueOf(e.getMessage()));
        }
    }

    public boolean failed() {
        return value == null;
    }

    public T get() {
        if (value == null) {
            throw new InputException(mistake);
        }
        return value;
    }
}
