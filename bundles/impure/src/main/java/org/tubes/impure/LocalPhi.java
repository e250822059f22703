package org.tubes.impure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.cover.AllRows;
import org.tubes.cover.Context;
import org.tubes.cover.Entropy;
import org.tubes.cover.Sample;
import org.tubes.model.Phi;
import org.tubes.search.Bits;
import org.tubes.search.Cube;

/** The paper's φ for one tube: naive Bayes on the tube's points, over the columns that are inessential for it. */
final class LocalPhi {
    /** In nats. Tenths can be added by hand; the literal φ is kept to the precision of its counts. */
    private static final double UNIT = 0.1;

    private static final double LITERAL_UNIT = 1e-6;

    private final Sample sample;
    private final boolean literal;
    private final long[] inside;
    /** ν[Δ ∩ T] for each class Δ. */
    private final double[] held;
    /** The classes of which the tube holds any point. */
    private final int[] present;

    private final List<Term> terms = new ArrayList<>();

    /** A feature, and how many of the tube's points of each class meet it. */
    private static final class Term {
        final int feature;
        final double[] meeting;
        /** What is left unexplained of the tube's classes, given this feature alone. */
        final double entropy;

        Term(int feature, double[] meeting, double entropy) {
            this.entropy = entropy;
            this.feature = feature;
            this.meeting = meeting;
        }
    }

    LocalPhi(Context context, long[] inside, List<Integer> essential) {
        sample = context.sample();
        literal = context.settings().literal();
        this.inside = inside;
        Cube cube = sample.cube();
        held = new double[sample.classes()];
        long[][] members = new long[held.length][];
        Arrays.setAll(members, c -> Bits.and(inside, sample.ofClass(c)));
        Arrays.setAll(held, c -> sample.weight(members[c]));
        present = IntStream.range(0, held.length).filter(c -> held[c] > 0).toArray();
        long[][] sums = Arrays.stream(present)
                .mapToObj(c -> cube.sums(members[c], sample.weights()))
                .toArray(long[][]::new);
        double observations = sample.observationsPerWeight(inside);
        boolean[] taken = new boolean[cube.columns()];
        essential.forEach(feature -> taken[cube.column(feature)] = true);
        for (int column = 0; column < cube.columns(); column++) {
            if (!taken[column]) {
                addBestFeature(column, sums, observations);
            }
        }
        terms.sort(Comparator.comparingDouble(term -> term.entropy));
        if (!literal && !terms.isEmpty()) {
            select();
        }
    }

    private void select() {
        ForwardSelection selection = new ForwardSelection(
                sample, inside, Arrays.stream(held).map(weight -> weight + 0.5).toArray());
        List<Term> offered = List.copyOf(terms);
        terms.clear();
        for (Term term : offered) {
            double[] ifMet = IntStream.range(0, held.length)
                    .mapToDouble(c -> smoothed(term.meeting[c], held[c]))
                    .toArray();
            double[] ifNot = Arrays.stream(ifMet).map(chance -> 1 - chance).toArray();
            if (selection.admits(sample.cube().bits(term.feature), ifMet, ifNot, sample.length(term.feature) / 4)) {
                terms.add(term);
            }
        }
    }

    /** A share, with half a point added on each side so that no count is 0. */
    private static double smoothed(double part, double whole) {
        return (Math.max(0, part) + 0.5) / (Math.max(0, whole) + 1);
    }

    /** A column counts once, by its most informative feature, and outside --literal only if that pays for itself. */
    private void addBestFeature(int column, long[][] sums, double observations) {
        Cube cube = sample.cube();
        double unit = sample.weights().unit();
        double[] meeting = new double[present.length];
        double[] failing = new double[present.length];
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        int step = cube.hasGaps(column) ? 1 : 2;
        for (int feature = cube.firstFeature(column) + step - 1;
                feature < cube.firstFeature(column + 1);
                feature += step) {
            for (int i = 0; i < present.length; i++) {
                meeting[i] = sums[i][feature] * unit;
                failing[i] = held[present[i]] - meeting[i];
            }
            double entropy = Entropy.of(meeting) + Entropy.of(failing);
            if (entropy < least) {
                least = entropy;
                best = feature;
            }
        }
        if (best >= 0
                && (literal
                        || (Entropy.of(held) - least) * observations
                                > (sample.length(best) + present.length - 1) / 2)) {
            double[] byClass = new double[held.length];
            for (int i = 0; i < present.length; i++) {
                byClass[present[i]] = sums[i][best] * unit;
            }
            terms.add(new Term(best, byClass, least));
        }
    }

    /** The logarithm of the number of ways to choose these terms. */
    double length() {
        return sample.length(terms.stream().map(term -> term.feature).toList());
    }

    int commonestClass() {
        return IntStream.range(0, held.length)
                .reduce((a, b) -> held[b] > held[a] ? b : a)
                .orElseThrow();
    }

    /** The logarithm of the paper's ω, with half a point added to each count, and {@code without} left out of one class. */
    private NaiveBayes tally(int label, double without) {
        double[] start = new double[held.length];
        double[][] weights = new double[terms.size()][held.length];
        for (int c = 0; c < held.length; c++) {
            double out = c == label ? without : 0;
            double count = Math.max(0, held[c] - out);
            start[c] = Math.log(count + 0.5);
            for (int t = 0; t < terms.size(); t++) {
                double meeting = terms.get(t).meeting[c];
                double met = Math.log(smoothed(meeting - out, count));
                double failed = Math.log(smoothed(held[c] - meeting - out, count));
                start[c] += failed;
                weights[t][c] = met - failed;
            }
        }
        return new NaiveBayes(start, weights);
    }

    private NaiveBayes printed() {
        return tally(0, 0).inUnitsOf(literal ? LITERAL_UNIT : UNIT);
    }

    /**
     * For each class, the points of the whole sample that φ gives to it. Outside --literal, a point in the tube is
     * judged by the counts of the others, or every small tube would look perfect.
     */
    long[][] answers() {
        List<long[]> meeting =
                terms.stream().map(term -> sample.cube().bits(term.feature)).toList();
        long[][] answers = new long[held.length][inside.length];
        printed().answer(literal ? sample.all() : Bits.andNot(sample.all(), inside), meeting, answers);
        for (int c = 0; c < held.length && !literal; c++) {
            long[] points = Bits.and(inside, sample.ofClass(c));
            if (held[c] > 0) {
                tally(c, held[c] / (double) sample.weights().cases(points)).answer(points, meeting, answers);
            }
        }
        return answers;
    }

    /** For each class, those of these training rows that the printed φ gives to it. */
    long[][] answers(AllRows all, long[] rows) {
        long[][] answers = new long[held.length][rows.length];
        printed()
                .answer(
                        rows,
                        terms.stream()
                                .map(term -> all.meeting(sample.cube().condition(term.feature)))
                                .toList(),
                        answers);
        return answers;
    }

    Phi inWords() {
        NaiveBayes tally = printed();
        return new Phi(
                literal ? LITERAL_UNIT : UNIT,
                whole(tally.start),
                IntStream.range(0, terms.size())
                        .mapToObj(t ->
                                new Phi.Term(sample.cube().condition(terms.get(t).feature), whole(tally.weights[t])))
                        .toList());
    }

    private static List<Long> whole(double[] units) {
        return Arrays.stream(units).mapToObj(Math::round).toList();
    }
}
