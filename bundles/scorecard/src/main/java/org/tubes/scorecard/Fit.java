package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An additive softmax model on a sample, with the odds that it gives each row. It is never changed. */
final class Fit {
    final Sample sample;
    final List<Term> terms;
    final double[] start;
    /** For each class and row, e to the power of its logits. */
    final double[][] odds;
    /** For each row, the sum of its odds. */
    final double[] total;

    private double[] figures = {};
    private @Nullable Design design;

    Fit(Sample sample, List<Term> terms, double[] start, double[][] odds) {
        this.sample = sample;
        this.terms = terms;
        this.start = start;
        this.odds = odds;
        double[] sums = odds[0].clone();
        for (int k = 1; k < odds.length; k++) {
            add(odds[k], sums);
        }
        total = sums;
    }

    private static void add(double[] values, double[] sums) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] += values[row];
        }
    }

    /** The model with no tubes. */
    static Fit of(Sample sample) {
        double[] shares = new double[sample.classes];
        Arrays.fill(shares, 0.01);
        for (int row = 0; row < sample.rows; row++) {
            shares[sample.labels[row]] += sample.weights[row];
        }
        double[] start = new double[sample.classes];
        Arrays.setAll(start, k -> Math.log(shares[k] / shares[0]));
        return of(sample, List.of(), start);
    }

    static Fit of(Sample sample, List<Term> terms, double[] start) {
        Design design = new Design(sample, terms);
        double[][] odds = new double[sample.classes][];
        Arrays.setAll(odds, k -> k < sample.firstScoredClass() ? sample.ones : design.odds(terms, k, start[k]));
        Fit fit = new Fit(sample, terms, start, odds);
        fit.design = design;
        return fit;
    }

    synchronized Design design() {
        if (design == null) {
            design = new Design(sample, terms);
        }
        return design;
    }

    /** The model with more terms, whose logits are too faint to change the odds. */
    Fit plus(List<Term> faint) {
        List<Term> more = new ArrayList<>(terms);
        more.addAll(faint);
        return new Fit(sample, more, start, odds);
    }

    /** Multiplies each value by the factor of its cell. The number of factors is a power of two. */
    static void multiply(double[] values, double[] factors, byte[] cells, int from, int to) {
        for (int row = from; row < to; row++) {
            values[row] *= factors[cells[row] & factors.length - 1];
        }
    }

    /** The model with these terms and starts, which differ from this one's only for class {@code k}. */
    Fit withClass(int k, List<Term> newTerms, double[] newStart) {
        double[][] changed = odds.clone();
        changed[k] = design().odds(newTerms, k, newStart[k]);
        Fit fit = new Fit(sample, newTerms, newStart, changed);
        fit.design = design;
        return fit;
    }

    /** The model without one term; the starts take over its mean. */
    Fit without(int index) {
        Term term = terms.get(index);
        List<Term> rest = new ArrayList<>(terms);
        rest.remove(index);
        double[] newStart = start.clone();
        for (int k = 0; k < start.length; k++) {
            if (term.logits[k] != 0) {
                newStart[k] += term.logits[k]
                        * Slopes.ofClass(this, k).moments(term.levels).meanLevel();
            }
        }
        return of(sample, rest, newStart);
    }

    /** The model with one term counting its items' opposites; the same model where no value is missing. */
    Fit mirrored(int index) {
        Term term = terms.get(index);
        int size = term.shape.size();
        int[] opposites = Arrays.stream(term.shape.features)
                .map(sample.items::addOpposite)
                .toArray();
        Shape shape = new Shape(opposites, size - term.shape.high, size - term.shape.low);
        double[] logits = Arrays.stream(term.logits).map(logit -> 0 - logit).toArray();
        double[] newStart = new double[start.length];
        Arrays.setAll(newStart, k -> start[k] + term.logits[k] * shape.steps());
        return of(sample, termsWith(index, Term.of(sample, shape, logits)), newStart);
    }

    /** The terms, with one replaced or, at the end, added. */
    List<Term> termsWith(int index, Term term) {
        List<Term> changed = new ArrayList<>(terms);
        if (index == terms.size()) {
            changed.add(term);
        } else {
            changed.set(index, term);
        }
        return changed;
    }

    double logLikelihood() {
        return figures()[0];
    }

    /** The mean probability given to wrong classes; never 0. */
    double doubt() {
        return (figures()[1] + 2) / (figures()[2] + 2);
    }

    private synchronized double[] figures() {
        if (figures.length == 0) {
            figures = sample.sum(this::figures);
        }
        return figures;
    }

    private double[] figures(int from, int to) {
        double sum = 0;
        double product = 1;
        double doubt = 0;
        double all = 0;
        for (int row = from; row < to; row++) {
            double weight = sample.weights[row];
            double p = odds[sample.labels[row]][row] / total[row];
            doubt += weight * (1 - p);
            all += weight;
            // One logarithm serves a long run of rows of weight 1.
            if (weight == 1 && product > 1e-100 && p > 1e-100) {
                product *= p;
            } else {
                sum += weight == 1 ? Math.log(product) + Math.log(p) : weight * Math.log(p);
                product = weight == 1 ? 1 : product;
            }
        }
        return new double[] {sum + Math.log(product), doubt, all};
    }

    /** The weight of the rows whose own class gets no more than half the probability. */
    double mistakes() {
        double weight = 0;
        for (int row = 0; row < total.length; row++) {
            weight += 2 * odds[sample.labels[row]][row] > total[row] ? 0 : sample.weights[row];
        }
        return weight;
    }

    int conditions() {
        int conditions = 0;
        for (Term term : terms) {
            conditions += term.shape.size();
        }
        return conditions;
    }
}
