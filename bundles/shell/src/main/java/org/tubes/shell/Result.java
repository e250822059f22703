package org.tubes.shell;

import java.io.IOException;
import java.io.Writer;
import org.tubes.api.Options;

/** What a command returns. It is printed, unless the console keeps it in a variable or passes it to another command. */
@FunctionalInterface
public interface Result {
    /** The result of a command that has already written all that it has to say. */
    Result NONE = out -> {};

    /** Writes whole lines, each ending in {@code \n}. It may be called many times, so it does no heavy work. */
    void print(Writer out) throws IOException;

    /** What another command gets when this is its argument, such as a model or a table. */
    default Object value() {
        return this;
    }

    /** The options that go with {@link #value}, such as the label that a table was read with. */
    default Options defaults() {
        return Options.NONE;
    }

    static Result text(String lines) {
        return out -> out.write(lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n");
    }

    /** Prints as {@code printed} does, and passes {@code value} on. */
    static Result of(Object value, Result printed) {
        return of(value, Options.NONE, printed);
    }

    static Result of(Object value, Options defaults, Result printed) {
        return new Result() {
            @Override
            public Options defaults() {
                return defaults;
            }

            @Override
            public void print(Writer out) throws IOException {
                printed.print(out);
            }

            @Override
            public Object value() {
                return value;
            }
        };
    }
}
