package org.tubes.scorecard.tables;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.fit.Likelihood;
import org.tubes.search.Bundle;

/** Effects of few bins that share one pass over the rows, and then take their steps in turn on its histogram. */
final class BundledEffects {
    private final List<Effect> effects;
    private final int codes;
    private final char[] codeOfRow;

    /** By effect, then code. */
    private final int[][] bins;

    private BundledEffects(Bundle bundle, List<Effect> all, int rows) {
        effects = bundle.digits().stream().map(digit -> all.get(digit.column())).toList();
        codes = bundle.codes();
        bins = IntStream.range(0, effects.size()).mapToObj(bundle::bins).toArray(int[][]::new);
        codeOfRow = effects.size() == 1 ? effects.get(0).on.binOfRow : new char[rows];
        for (int i = 0; i < effects.size() && effects.size() > 1; i++) {
            char place = (char) bundle.place(i);
            add(codeOfRow, effects.get(i).on.binOfRow, place, (char)
                    (place * bundle.digits().get(i).first()));
        }
    }

    private static void add(char[] codes, char[] bins, char place, char first) {
        for (int row = 0; row < codes.length; row++) {
            codes[row] = (char) (codes[row] + bins[row] * place - first);
        }
    }

    static List<BundledEffects> of(List<Effect> effects, Rows rows) {
        List<Bundle.Digit> digits = IntStream.range(0, effects.size())
                .mapToObj(i -> {
                    Binned on = effects.get(i).on;
                    return new Bundle.Digit(i, on.cases[0] > 0 ? 0 : 1, on.bins());
                })
                .toList();
        return Bundle.of(digits, rows.size).stream()
                .map(bundle -> new BundledEffects(bundle, effects, rows.size))
                .toList();
    }

    /** A Newton step for each, with the other terms held. */
    void refit(Likelihood likelihood, int k, Rows rows) {
        Likelihood.Sums sums = likelihood.histogram(k, codeOfRow, codes);
        double[] moved = new double[codes];
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            double[] gradients = new double[effect.on.bins()];
            double[] hessians = new double[gradients.length];
            for (int code = 0; code < codes; code++) {
                gradients[bins[i][code]] += sums.gradients()[code] - sums.hessians()[code] * moved[code];
                hessians[bins[i][code]] += sums.hessians()[code];
            }
            double[] steps = effect.step(new Likelihood.Sums(gradients, hessians), k, rows);
            for (int code = 0; code < codes; code++) {
                moved[code] += steps[bins[i][code]];
            }
        }
        Arrays.setAll(moved, code -> Math.exp(moved[code]));
        likelihood.multiply(k, codeOfRow, moved);
    }
}
