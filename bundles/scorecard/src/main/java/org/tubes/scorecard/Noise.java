package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tubes.search.Bits;
import org.tubes.search.Counter;

/**
 * The last look at a model. Prices are low, since many weak terms together do real work on smooth data. But where
 * nothing stands out from chance, or a few tubes explain nearly everything, weak terms are noise.
 */
record Noise(Pruning pruning) {
    /** Tubes that give this share of a model's gain are the concept. */
    private static final double MOST_OF_THE_GAIN = 0.8;

    // Noise explains only a small share of the loss that is left. On clean data, what looks weak explains most of it.
    private static final double TERMS_MAY_ADD = 0.3;
    private static final double ITEM_MAY_ADD = 0.03;

    // Multiples of what chance can earn. A concept is clear if no term lies between them.
    private static final double WEAK = 2;
    private static final double STRONG = 4;

    /** An item that decides no more than two rows, or this share of them, may be there to memorise those rows. */
    private static final double FEW_ROWS = 0.0005;

    Fit drop(Fit fit) {
        Fit trimmed = fit;
        for (int t = 0; t < fit.terms.size(); t++) {
            for (int index = fit.terms.get(t).shape.size() - 1; index >= 0; index--) {
                trimmed = withoutStray(trimmed, t, index);
            }
        }
        return withoutWeak(trimmed);
    }

    private Fit withoutStray(Fit fit, int t, int index) {
        Shape shape = fit.terms.get(t).shape;
        Items items = fit.sample.items;
        long[] met = items.bits(shape.features[index]);
        // An item that nearly all rows meet takes one step of the threshold with it.
        boolean usual = 2 * Bits.count(met) > fit.sample.rows;
        Shape fewer = shape.dropping(index, shape.low - (usual ? 1 : 0), shape.high - (usual ? 1 : 0));
        if (fewer.low < 0 || fewer.high > fewer.size()) {
            return fit;
        }
        Counter others = items.count(fewer);
        long[] pivotal = Bits.andNot(others.atLeast(shape.low), others.atLeast(shape.high));
        int decided = Bits.count(usual ? Bits.andNot(pivotal, met) : Bits.and(pivotal, met));
        if (decided > Math.max(2, FEW_ROWS * fit.sample.rows)) {
            return fit;
        }
        Fit tried = Trial.replacing(fit, t, fewer, pruning.prices());
        double affordable = Math.min(WEAK * pruning.prices().chance(), -fit.logLikelihood() * ITEM_MAY_ADD);
        return fit.logLikelihood() - tried.logLikelihood() < affordable ? tried : fit;
    }

    private Fit withoutWeak(Fit fit) {
        Prices prices = pruning.prices();
        Fit blind = Fit.of(fit.sample);
        List<Term> tubes =
                fit.terms.stream().filter(term -> term.shape.size() > 1).toList();
        if (tubes.isEmpty()) {
            return new Singles(blind, new Prices(blind, 1, 0.1, true), 0).strongest() < prices.chance() ? blind : fit;
        }
        double most = Math.max(
                blind.logLikelihood() + MOST_OF_THE_GAIN * (fit.logLikelihood() - blind.logLikelihood()),
                fit.logLikelihood() * (1 + TERMS_MAY_ADD));
        Newton newton = new Newton(fit, prices).settle(1, Newton.NO_OFFERS);
        List<Term> concept = clearConcept(fit, newton);
        if (!concept.isEmpty() && concept.size() < fit.terms.size()) {
            Fit bare = keeping(fit, concept);
            if (bare.logLikelihood() > most) {
                return pruning.prune(bare);
            }
        }
        int singles = fit.terms.size() - tubes.size();
        double bare = singles == 0 ? fit.logLikelihood() : keeping(fit, tubes).logLikelihood();
        return bare > most && fit.logLikelihood() - bare < prices.chance() * singles
                ? pruning.prune(newton.dropSingles(pruning.directions(), prices.chance())
                        .fit())
                : fit;
    }

    /** The strong tubes, if all other terms are weak; else nothing. */
    private List<Term> clearConcept(Fit fit, Newton newton) {
        Prices prices = pruning.prices();
        for (int t = 0; t < fit.terms.size(); t++) {
            if (fit.terms.get(t).shape.size() == 1 && newton.loss(t) > WEAK * prices.chance()) {
                return List.of();
            }
        }
        List<Term> strong = new ArrayList<>();
        for (int t = 0; t < fit.terms.size(); t++) {
            Term term = fit.terms.get(t);
            double earned = term.shape.size() == 1
                    ? 0
                    : (fit.logLikelihood() - fit.without(t).logLikelihood()) / prices.of(term);
            if (earned > STRONG) {
                strong.add(term);
            } else if (earned > WEAK) {
                return List.of();
            }
        }
        return strong;
    }

    private Fit keeping(Fit fit, List<Term> kept) {
        double[] start = fit.start.clone();
        for (Term term : fit.terms) {
            double mean = kept.contains(term) ? 0 : term.meanLevel();
            Arrays.setAll(start, k -> start[k] + term.logits[k] * mean);
        }
        return new Newton(Fit.of(fit.sample, kept, start), pruning.prices())
                .settle(2, Newton.NO_OFFERS)
                .fit();
    }
}
