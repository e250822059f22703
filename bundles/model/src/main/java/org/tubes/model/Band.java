package org.tubes.model;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of a column that share one line of a table. */
public sealed interface Band extends Serializable {

    /**
     * The numbers or dates that meet {@code from} and not {@code to}. Both cuts are "above" or "at least", and null is
     * an open end.
     */
    record Range(Condition.@Nullable Cut from, Condition.@Nullable Cut to) implements Band {
        /** The ranges below, between and above these cuts, which ascend. */
        public static List<Band> between(List<Condition.Cut> cuts) {
            return IntStream.rangeClosed(0, cuts.size())
                    .<Band>mapToObj(
                            i -> new Range(i == 0 ? null : cuts.get(i - 1), i == cuts.size() ? null : cuts.get(i)))
                    .toList();
        }
    }

    /** A number that is a code and not a quantity. It lies in no range. */
    record Special(double code) implements Band {}

    /** Named categories. */
    record Categories(List<String> values) implements Band {
        public Categories {
            values = List.copyOf(values);
        }
    }

    /** Every category that no other line names, including those that training never saw. */
    record Others() implements Band {}

    /** Missing values alone. */
    record Missing() implements Band {}
}
