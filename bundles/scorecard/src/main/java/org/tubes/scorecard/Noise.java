package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The last look at a model. Prices are low, since many weak terms together do real work on smooth data. But where
 * nothing stands out from chance, or a few tubes explain nearly everything, weak terms are noise.
 */
record Noise(Pruning pruning) {
    /** Tubes that give this share of a model's gain are the concept. */
    private static final double MOST_OF_THE_GAIN = 0.8;

    // Noise explains only a small share of the loss that is left. On clean data, what looks weak explains most of it.
    private static final double TERMS_MAY_ADD = 0.3;

    // Echoes are looked for in models that are this short and this sure without them.
    private static final int FEW_TERMS = 6;
    private static final double CLEAN = 0.15;

    // Multiples of what chance can earn. A concept is clear if no term lies between them.
    private static final double WEAK = 2;
    private static final double STRONG = 4;

    Fit drop(Fit fit) {
        return withoutEchoes(withoutWeak(fit));
    }

    /**
     * Shrinkage holds back a strong item, and weaker ones then take up the slack: above all, cuts just beside its own.
     * They go if the strongest term alone, or the strongest of each column, makes no more mistakes.
     */
    private Fit withoutEchoes(Fit fit) {
        if (fit.terms.size() < 2) {
            return fit;
        }
        Newton newton = new Newton(fit, pruning.prices()).settle(1, Newton.NO_OFFERS);
        List<Term> ranked = IntStream.range(0, fit.terms.size())
                .boxed()
                .sorted(Comparator.comparingDouble(t -> -newton.loss(t)))
                .map(fit.terms::get)
                .toList();
        Set<Integer> columns = new HashSet<>();
        List<Term> firsts = ranked.stream()
                .filter(term -> {
                    int feature = fit.sample.items.nearest(term.shape.features[0]);
                    return term.shape.size() > 1
                            || !fit.sample.cube.isCut(feature)
                            || columns.add(fit.sample.cube.column(feature));
                })
                .toList();
        for (List<Term> kept : List.of(ranked.subList(0, 1), firsts)) {
            if (kept.size() < ranked.size() && kept.size() <= FEW_TERMS) {
                Fit bare = keeping(fit, kept);
                double least = fit.logLikelihood() * (1 + TERMS_MAY_ADD)
                        - pruning.prices().chance();
                boolean asGood =
                        bare.logLikelihood() > least && bare.mistakes() <= fit.mistakes() && bare.doubt() < CLEAN;
                if ((asGood || bare.mistakes() == 0) && bare.terms.stream().allMatch(pruning.directions()::allow)) {
                    return bare;
                }
            }
        }
        return fit;
    }

    private Fit withoutWeak(Fit fit) {
        Prices prices = pruning.prices();
        Fit blind = Fit.of(fit.sample);
        List<Term> tubes =
                fit.terms.stream().filter(term -> term.shape.size() > 1).toList();
        double gain = fit.logLikelihood() - blind.logLikelihood();
        double price = fit.terms.stream()
                .mapToDouble(term -> Math.max(prices.of(term), prices.chance()))
                .sum();
        if (gain < WEAK * price
                && new Singles(blind, new Prices(blind, 1, 0.03, true), 0).strongest() < prices.chance()) {
            return blind;
        }
        if (tubes.isEmpty()) {
            return fit;
        }
        double most =
                Math.max(blind.logLikelihood() + MOST_OF_THE_GAIN * gain, fit.logLikelihood() * (1 + TERMS_MAY_ADD));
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
