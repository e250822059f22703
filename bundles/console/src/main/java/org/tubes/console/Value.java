package org.tubes.console;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.tubes.shell.Result;

/** A result in a variable. Gogo shows an object without getters by its {@link #toString}. */
public final class Value {
    private final Result result;

    Value(Result result) {
        this.result = result;
    }

    public Result result() {
        return result;
    }

    /** The model, table or other object, whose methods a script may call, as in {@code ($m value) classes}. */
    public Object value() {
        return result.value();
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try {
            result.print(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().stripTrailing();
    }
}
