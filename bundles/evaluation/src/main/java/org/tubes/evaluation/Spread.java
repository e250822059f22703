package org.tubes.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.tubes.api.figures.Drift;

/** The cases on each of some lines, in training and now. */
final class Spread {
    private static final double MODERATE = 0.1;
    private static final double LARGE = 0.25;
    /** An index that equal populations reach more often than this is no shift. */
    private static final double CHANCE = 0.01;
    /** Stands in for the cases of a line that is empty on one side, which would make the index infinite. */
    private static final double EMPTY_LINE = 0.5;

    private final List<String> texts = new ArrayList<>();
    private final List<Long> training = new ArrayList<>();
    private long[] now = {};

    /** Adds a line, and gives its index. */
    int line(String text, long trainingCases) {
        texts.add(text);
        training.add(trainingCases);
        now = Arrays.copyOf(now, texts.size());
        return now.length - 1;
    }

    static long total(List<Long> cases) {
        return cases.stream().mapToLong(Long::longValue).sum();
    }

    void add(int line, long cases) {
        now[line] += cases;
    }

    long now(int line) {
        return now[line];
    }

    Drift.Stability stability() {
        double before = (double) total(training);
        double after = (double) Arrays.stream(now).sum();
        List<Drift.Line> lines = new ArrayList<>();
        for (int i = 0; i < now.length; i++) {
            double p = training.get(i) / before;
            double q = now[i] / after;
            if (p + q > 0) {
                double from = p > 0 ? p : Math.min(q, EMPTY_LINE / before);
                double to = q > 0 ? q : Math.min(p, EMPTY_LINE / after);
                lines.add(new Drift.Line(texts.get(i), p, q, (to - from) * Math.log(to / from)));
            }
        }
        double psi = lines.stream().mapToDouble(Drift.Line::psi).sum();
        // Between samples of one population the index is a scaled chi-squared (Yurdakul and Naranjo, 2020).
        boolean shifted = psi >= MODERATE
                && ChiSquaredDistribution.of(lines.size() - 1).survivalProbability(psi / (1 / before + 1 / after))
                        < CHANCE;
        return new Drift.Stability(
                psi,
                !shifted ? Drift.Shift.NONE : psi > LARGE ? Drift.Shift.LARGE : Drift.Shift.MODERATE,
                List.copyOf(lines));
    }
}
