package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * The φ of an impure tube, in logarithms. Up to a term that all classes share, ln ω of a class is its start plus its
 * weight in each term whose condition is met. The largest ω answers; a tie is Φ₀, where the tube has no answer.
 * Weights are whole multiples of {@code unit}, so sums are exact by hand and in SQL.
 */
public record Phi(double unit, List<Long> start, List<Term> terms) implements Serializable {
    /** A condition and its weight for each class. */
    public record Term(Condition condition, List<Long> weights) implements Serializable {
        public Term {
            weights = List.copyOf(weights);
        }
    }

    public Phi {
        start = List.copyOf(start);
        terms = List.copyOf(terms);
    }
}
