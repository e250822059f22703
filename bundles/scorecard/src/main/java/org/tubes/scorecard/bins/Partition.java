package org.tubes.scorecard.bins;

import java.util.List;

/** The lines that some indicators cut a column into. One more is judged in time that grows only with its own bins. */
final class Partition {
    private final ColumnBins column;
    private final double fewest;
    private final int[] lineOfBin;
    private final Load all;

    /** For each line: its cases, and how many of its bins the user wants printed however few those are. */
    private static final class Load {
        final double[] cases;
        final int[] wanted;

        Load(int lines) {
            cases = new double[lines];
            wanted = new int[lines];
        }
    }

    Partition(ColumnBins column, List<Indicator> indicators, double fewest) {
        this.column = column;
        this.fewest = fewest;
        lineOfBin = new int[column.bins()];
        int lines = 1;
        for (Indicator indicator : indicators) {
            int[] split = new int[lines];
            for (int bin : indicator.bins) {
                int line = lineOfBin[bin];
                split[line] = split[line] == 0 ? lines++ : split[line];
                lineOfBin[bin] = split[line];
            }
        }
        all = new Load(lines);
        for (int bin = 0; bin < lineOfBin.length; bin++) {
            add(all, bin);
        }
    }

    private void add(Load load, int bin) {
        load.cases[lineOfBin[bin]] += column.cases[bin];
        boolean wanted = column.fixedConditions() > 0
                && (column.fixed(bin) || (bin > 0 && bin + 1 < column.end && column.fixed(bin + 1)));
        load.wanted[lineOfBin[bin]] += wanted ? 1 : 0;
    }

    /** Whether every line would have enough cases with this indicator too. */
    boolean fits(Indicator indicator) {
        Load inside = new Load(all.cases.length);
        for (int bin : indicator.bins) {
            add(inside, bin);
        }
        for (int line = 0; line < all.cases.length; line++) {
            if (tooFew(inside.cases[line], inside.wanted[line])
                    || tooFew(all.cases[line] - inside.cases[line], all.wanted[line] - inside.wanted[line])) {
                return false;
            }
        }
        return true;
    }

    private boolean tooFew(double cases, int wanted) {
        return cases > 0 && cases < fewest && wanted == 0;
    }
}
