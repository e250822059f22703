package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.evaluation.PairedTests;

/**
 * Each later variant against the first, on the same folds. The chance of claiming any difference in accuracy that is
 * not there is at most {@code level}, however many files and variants there are.
 *
 * @param trials for each file, one for each variant
 */
record Comparison(Splitting splitting, List<List<Trial>> trials, double level) {
    /**
     * One variant's accuracy less the first's.
     *
     * @param p adjusted for the other tests made
     */
    record Finding(double difference, double p, boolean different) {}

    /** A variant's findings on each file, each with the half-width of its interval, and over all files. */
    record Findings(List<Finding> files, List<Double> margins, Finding overall) {}

    int variants() {
        return trials.get(0).size();
    }

    /** Whether the files are enough to be the sample, so that the claim is about data sets like them. */
    boolean ranked() {
        return trials.size() >= PairedTests.FILES_FOR_RANKS;
    }

    /** One for each variant after the first. */
    List<Findings> findings() {
        int files = trials.size();
        List<List<PairedTests.Difference>> differences = IntStream.range(1, variants())
                .mapToObj(v -> trials.stream()
                        .map(file -> overFolds(file.get(v), file.get(0)))
                        .toList())
                .toList();
        double[] ofFiles = PairedTests.holm(differences.stream()
                .flatMap(List::stream)
                .mapToDouble(PairedTests.Difference::p)
                .toArray());
        double[] ofRanks = PairedTests.holm(differences.stream()
                .mapToDouble(variant -> ranked() ? PairedTests.overFiles(means(variant)) : 1)
                .toArray());
        List<Findings> findings = new ArrayList<>();
        for (int v = 0; v < differences.size(); v++) {
            List<Finding> each = new ArrayList<>();
            double least = 1;
            for (int file = 0; file < files; file++) {
                double p = ofFiles[v * files + file];
                least = Math.min(least, p);
                // A claim about one file beside a claim about all would spend the level twice.
                boolean different = p <= level && (!ranked() || ofRanks[v] <= level);
                each.add(new Finding(differences.get(v).get(file).mean(), p, different));
            }
            double p = ranked() ? ofRanks[v] : least;
            double mean =
                    each.stream().mapToDouble(Finding::difference).average().orElseThrow();
            List<Double> margins = differences.get(v).stream()
                    .map(PairedTests.Difference::margin)
                    .toList();
            findings.add(new Findings(each, margins, new Finding(mean, p, p <= level)));
        }
        return findings;
    }

    private PairedTests.Difference overFolds(Trial variant, Trial first) {
        double[] differences = IntStream.range(0, first.fits().size())
                .mapToDouble(i ->
                        variant.fits().get(i).accuracy() - first.fits().get(i).accuracy())
                .toArray();
        double foldRows = (double) first.figures().confusion().rows() / differences.length;
        return PairedTests.overFolds(differences, splitting.folds(), foldRows, level);
    }

    private static double[] means(List<PairedTests.Difference> differences) {
        return differences.stream().mapToDouble(PairedTests.Difference::mean).toArray();
    }
}
