package org.tubes.scorecard;

import org.tubes.api.Run;

/** Steers the search to the best model within the caps, then refines its cuts and fits its final logits. */
final class Planner {
    /** The ridge of the final logits, as a share of the search's: selection is over by then. */
    static final double FINAL_STIFFNESS = 0.6;

    private static final int FINAL_SWEEPS = 5;
    private static final double RAISE = 1.3;

    private Planner() {}

    /** {@code factor} multiplies every price. */
    static Fit plan(Sample sample, Run run, double factor, Caps caps) {
        Search search = new Search(sample, run, factor, caps.loosened());
        search.improve();
        if (!caps.hold(search.fit())) {
            Fit large = search.fit();
            search.resume(Fit.of(sample), factor, caps);
            search.improve();
            Fit grown = search.fit();
            shrink(search, large, run, factor, caps);
            if (grown.logLikelihood() > search.fit().logLikelihood()) {
                search.resume(grown, factor, caps);
            }
        }
        Pruning pruning = search.pruning();
        Fit fit = new Trimming(pruning.prices()).trim(Refiner.refine(search.fit()));
        fit = new Noise(pruning).drop(pruning.prune(fit));
        Prices prices = new Prices(fit, factor, FINAL_STIFFNESS, caps.allowSingles());
        fit = Requirements.meet(fit, run.constraints(), caps, prices, pruning.directions());
        Fit settled =
                new Newton(fit, prices).settle(FINAL_SWEEPS, Newton.NO_OFFERS).fit();
        return settled.terms.stream().allMatch(pruning.directions()::allow) ? settled : fit;
    }

    /**
     * Raises the prices until the model fits, so that every tube gives up its weakest items. Then lowers them again, so
     * that any room left goes to the best items.
     */
    private static void shrink(Search search, Fit large, Run run, double factor, Caps caps) {
        search.resume(large, factor, caps);
        int raises = 0;
        while (!caps.hold(search.fit())) {
            if (search.fit().terms.size() > caps.tubes() || !run.proceed()) {
                search.resume(search.pruning().dropWeakest(search.fit()));
            } else {
                search.resume(search.fit(), factor * Math.pow(RAISE, ++raises), caps);
            }
            search.revisitAll();
        }
        do {
            raises = Math.max(0, raises - 2);
            search.resume(search.fit(), factor * Math.pow(RAISE, raises), caps);
            search.improve();
        } while (raises > 0 && run.proceed());
    }
}
