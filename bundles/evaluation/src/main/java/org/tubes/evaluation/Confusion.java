package org.tubes.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How many rows of each class got each answer, or were refused. Classes are indexes into {@link #classes}. */
public final class Confusion {
    private final List<String> classes;
    private final long[][] counts;

    /** Row {@code truth} of {@code counts} has the refusals first, then each answer; absent entries are 0. */
    Confusion(List<String> classes, long[][] counts) {
        this.classes = List.copyOf(classes);
        this.counts = new long[classes.size()][];
        Arrays.setAll(this.counts, truth -> truth < counts.length ? counts[truth].clone() : new long[0]);
    }

    /** The model's classes, then any that only the labelled rows have. */
    public List<String> classes() {
        return classes;
    }

    public long count(int truth, int answer) {
        return answer + 1 < counts[truth].length ? counts[truth][answer + 1] : 0;
    }

    public long refused(int truth) {
        return count(truth, -1);
    }

    /** The rows truly in a class. */
    public long rows(int truth) {
        return Arrays.stream(counts[truth]).sum();
    }

    /** The rows given a class as their answer. */
    public long answered(int answer) {
        return indexes().mapToLong(truth -> count(truth, answer)).sum();
    }

    public long rows() {
        return indexes().mapToLong(this::rows).sum();
    }

    public long answered() {
        return rows() - indexes().mapToLong(this::refused).sum();
    }

    public long correct() {
        return indexes().mapToLong(c -> count(c, c)).sum();
    }

    /** Right answers among all rows, so a refusal counts against it. */
    public Rate accuracy() {
        return new Rate(correct(), rows());
    }

    public Rate shareAnswered() {
        return new Rate(answered(), rows());
    }

    /** Wrong answers among answers. */
    public Rate error() {
        return new Rate(answered() - correct(), answered());
    }

    /** The rows of a class that were given it; a refusal is a miss. */
    public Rate sensitivity(int c) {
        return new Rate(count(c, c), rows(c));
    }

    /** The rows of other classes that were not given this one; a refusal raises no false alarm. */
    public Rate specificity(int c) {
        long others = rows() - rows(c);
        return new Rate(others - (answered(c) - count(c, c)), others);
    }

    /** The rows given a class that are truly in it. */
    public Rate precision(int c) {
        return new Rate(count(c, c), answered(c));
    }

    private IntStream indexes() {
        return IntStream.range(0, classes.size());
    }
}
