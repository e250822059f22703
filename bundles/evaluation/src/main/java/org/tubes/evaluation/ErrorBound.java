package org.tubes.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.model.Guarantee;

/**
 * Chooses for each class the smallest lead at which its error is shown to be at most {@code maxError}.
 *
 * <p>Each class and lead is a hypothesis, "the error at this lead or more exceeds the bound", with an exact binomial test
 * on the held-out rows. The chance of any false rejection, 1 − {@code confidence}, is a budget. It is laid on a few
 * hypotheses beforehand. One that is rejected hands its budget to the next smaller lead, and the last lead of a class
 * hands it to the other classes. That is a sequentially rejective graph (Bretz and others, 2009), valid however the tests
 * depend on each other, provided that the graph does not depend on the held-out rows: it is drawn from other rows.
 */
public record ErrorBound(double maxError, double confidence) {
    /** The part of a class's budget that starts at a stricter lead, in case the planning rows flatter the model. */
    private static final double CAUTION = 0.25;
    /** How much less budget a class gets if its planning rows give it no hope. */
    private static final double HOPELESS = 0.01;

    /**
     * One gate for each class.
     *
     * @param planning for each class, the rows that it leads among those that choose the order of the tests
     * @param heldOut the same for rows that neither the model nor {@code planning} has seen
     * @param scale how many held-out rows to expect for each planning row
     */
    public List<Guarantee.Gate> gates(List<Leads> planning, List<Leads> heldOut, double scale) {
        List<Chain> chains = IntStream.range(0, planning.size())
                .mapToObj(c -> new Chain(planning.get(c), heldOut.get(c), scale))
                .toList();
        // The budget of a finished class is shared out as the first was, so each round just divides the whole anew.
        List<Chain> open = new ArrayList<>(chains);
        int before;
        do {
            before = open.size();
            double shares = open.stream().mapToDouble(chain -> chain.share).sum();
            open.removeIf(chain -> chain.finishes((1 - confidence) * chain.share / shares));
        } while (open.size() < before);
        return chains.stream().map(chain -> chain.gate(chains.size())).toList();
    }

    /** The fewest answers that certify one of so many classes if this share of them, below the bound, is wrong. */
    public long answersNeeded(double error, int classes) {
        double budget = (1 - confidence) / classes;
        long enough = 1;
        while (Binomial.atMost(error * enough, (double) enough, maxError) > budget && enough < 1L << 40) {
            enough *= 2;
        }
        long tooFew = enough / 2;
        while (enough - tooFew > 1) {
            long middle = (enough + tooFew) / 2;
            if (Binomial.atMost(error * middle, (double) middle, maxError) > budget) {
                tooFew = middle;
            } else {
                enough = middle;
            }
        }
        return enough;
    }

    /** The tests of one class, from the largest lead to the smallest. */
    private final class Chain {
        private final List<Leads.Level> tests = new ArrayList<>();
        private final double[] start;
        private final double share;
        private int passed = -1;

        Chain(Leads planning, Leads heldOut, double scale) {
            List<Leads.Level> planned = planning.levels();
            planned.forEach(level -> tests.add(heldOut.atLeast(level.minLead())));
            if (planned.isEmpty() || planned.get(planned.size() - 1).minLead() > 0) {
                tests.add(heldOut.atLeast(0));
            }
            double[] promise = planned.stream()
                    .mapToDouble(level -> promise(level, scale, 1))
                    .toArray();
            double[] wary = planned.stream()
                    .mapToDouble(level -> promise(level, scale, 3))
                    .toArray();
            start = new double[tests.size()];
            start[firstLeast(promise)] += 1 - CAUTION;
            start[firstLeast(wary)] += CAUTION;
            share = promise.length > 0 && promise[firstLeast(promise)] < 0.5 ? 1 : HOPELESS;
        }

        /** The p-value to expect if the held-out error is {@code worse} times what the planning rows suggest. */
        private double promise(Leads.Level level, double scale, double worse) {
            double wrong = worse * Math.max((double) level.wrong(), (level.wrong() + level.doubt()) / 2);
            return Binomial.atMost(wrong * scale, level.rows() * scale, maxError);
        }

        /** Runs the tests on this budget, and tells whether the last passed with none of the budget lost. */
        boolean finishes(double budget) {
            double carried = 0;
            boolean whole = true;
            for (int i = 0; i < start.length; i++) {
                carried += start[i] * budget;
                Leads.Level test = tests.get(i);
                if (carried > 0 && Binomial.atMost((double) test.wrong(), (double) test.rows(), maxError) <= carried) {
                    passed = Math.max(passed, i);
                } else {
                    whole &= carried == 0;
                    carried = 0;
                }
            }
            return whole;
        }

        Guarantee.Gate gate(int classes) {
            if (passed < 0) {
                return new Guarantee.Closed(answersNeeded(0, classes));
            }
            Leads.Level level = tests.get(passed);
            return new Guarantee.Open(level.minLead(), level.rows(), level.wrong());
        }
    }

    private static int firstLeast(double[] values) {
        int least = 0;
        for (int i = 1; i < values.length; i++) {
            least = values[i] < values[least] ? i : least;
        }
        return least;
    }
}
