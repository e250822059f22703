package org.tubes.export.html;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.tubes.evaluation.Percent;
import org.tubes.model.Rule;
import org.tubes.model.ScoredTube;
import org.tubes.recognizer.wording.Words;

/**
 * One tube's rows by the number of items met: a bar for each number, divided by the shares of the classes.
 *
 * @param subject the class that is picked out, where there are too many to colour each; else empty
 */
record TubePlot(List<Bar> bars, boolean counted, String subject, String description) {
    /** Beyond these many bars there is no room for their row counts, and then for all of their numbers. */
    private static final int COUNTED_BARS = 9;

    private static final int NUMBERED_BARS = 13;

    record Bar(int met, String tick, boolean inside, String rows, String description, List<Share> shares) {}

    record Share(String colour, String percent) {}

    /** {@code counts} is indexed by the number of items met, then by class. */
    static TubePlot of(Rule rule, long[][] counts, List<String> classes) {
        int atLeast = rule.tube().atLeast();
        int every = (counts.length + NUMBERED_BARS - 1) / NUMBERED_BARS;
        int subject = subject(rule);
        List<Bar> bars = new ArrayList<>();
        for (int met = 0; met < counts.length; met++) {
            long rows = LongStream.of(counts[met]).sum();
            String description = met + " met: " + Words.count(rows, "row")
                    + (rows == 0
                            ? ""
                            : ", " + Percent.of((double) counts[met][subject] / rows) + " " + classes.get(subject));
            bars.add(new Bar(
                    met,
                    (met - atLeast) % every == 0 ? Integer.toString(met) : "",
                    met >= atLeast,
                    counts.length <= COUNTED_BARS ? brief(rows) : "",
                    description,
                    shares(counts[met], rows, subject)));
        }
        return new TubePlot(
                bars,
                counts.length <= COUNTED_BARS,
                Palette.covers(classes.size()) ? "" : classes.get(subject),
                String.join("; ", bars.stream().map(Bar::description).toList()));
    }

    /** The class that a tube is about: the one that it speaks for or, if it only takes points away, against. */
    static int subject(Rule rule) {
        if (rule instanceof ScoredTube tube) {
            List<Integer> points = tube.steps().get(tube.steps().size() - 1).points();
            int most = Collections.max(points);
            return points.indexOf(most > 0 || points.size() == 2 ? most : Collections.min(points));
        }
        return rule.forClass();
    }

    /** From the bottom up. The subject, or the rarer of two classes, comes first, so its shares start from one line. */
    private static List<Share> shares(long[] counts, long rows, int subject) {
        if (rows == 0) {
            return List.of();
        }
        if (!Palette.covers(counts.length)) {
            return List.of(
                    share(Palette.OWN, counts[subject], rows), share(Palette.OTHERS, rows - counts[subject], rows));
        }
        return IntStream.range(0, counts.length)
                .filter(c -> counts[c] > 0)
                .boxed()
                .sorted(Comparator.comparing(c -> c != (counts.length == 2 ? 1 : subject)))
                .map(c -> share(Palette.of(c, counts.length), counts[c], rows))
                .toList();
    }

    private static Share share(String colour, long count, long rows) {
        return new Share(colour, Chart.place(100.0 * count / rows));
    }

    /** At most four characters, such as 950, 1.2k or 34M. */
    private static String brief(long rows) {
        double value = (double) rows;
        int unit = 0;
        for (; value >= 999.5; unit++) {
            value /= 1000;
        }
        return unit == 0
                ? Long.toString(rows)
                : String.format(Locale.ROOT, value < 9.95 ? "%.1f%c" : "%.0f%c", value, " kMGTPE".charAt(unit));
    }
}
