package org.tubes.scorecard;

import java.util.Arrays;
import org.tubes.search.Counter;

/** A shape in a model: the level of each row, and for each class the logits of one step, or 0 if it gets none. */
final class Term {
    static final double FAINT = 1e-9;

    final Shape shape;
    final byte[] levels;
    final double[] logits;

    Term(Shape shape, byte[] levels, double[] logits) {
        this.shape = shape;
        this.levels = levels;
        this.logits = logits;
    }

    static Term of(Sample sample, Shape shape, double[] logits) {
        Counter met = sample.items.count(shape);
        byte[] levels = new byte[sample.rows];
        for (int least = shape.low + 1; least <= shape.high; least++) {
            long[] reached = met.atLeast(least);
            for (int word = 0; word < reached.length; word++) {
                for (long left = reached[word]; left != 0; left &= left - 1) {
                    levels[(word << 6) + Long.numberOfTrailingZeros(left)]++;
                }
            }
        }
        return new Term(shape, levels, logits);
    }

    Term with(double[] otherLogits) {
        return new Term(shape, levels, otherLogits);
    }

    /** The term with logits too small to matter, which still mark its classes and their signs. */
    Term faint() {
        return with(
                Arrays.stream(logits).map(logit -> Math.signum(logit) * FAINT).toArray());
    }

    int classesScored() {
        int count = 0;
        for (double logit : logits) {
            count += logit == 0 ? 0 : 1;
        }
        return count;
    }

    /** The largest of its logits, without its sign. */
    double reach() {
        double reach = 0;
        for (double logit : logits) {
            reach = Math.max(reach, Math.abs(logit));
        }
        return reach;
    }

    double meanLevel() {
        long sum = 0;
        for (byte level : levels) {
            sum += level;
        }
        return (double) sum / levels.length;
    }
}
