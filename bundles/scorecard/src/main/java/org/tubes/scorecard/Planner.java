package org.tubes.scorecard;

import org.tubes.api.Run;

/** Steers the search to the best model within the caps, then refines its cuts. */
final class Planner {
    private static final double RAISE = 1.3;

    private Planner() {}

    static Search plan(Sample sample, Run run, double factor, Caps caps) {
        Search search = new Search(sample, run, factor, caps.loosened());
        search.improve();
        if (!caps.hold(search.fit())) {
            Fit large = search.fit();
            search.resume(Fit.of(sample), factor, caps);
            search.improve();
            Fit grown = search.fit();
            shrink(search, large, run, factor, caps);
            if (!caps.hold(search.fit()) || grown.logLikelihood() > search.fit().logLikelihood()) {
                search.resume(grown, factor, caps);
            }
        }
        search.resume(Refiner.refine(search.fit()), factor, caps);
        search.prune();
        return search;
    }

    /**
     * Raises the prices until the model fits, so that every tube gives up its weakest items. Then lowers them again, so
     * that any room left goes to the best items.
     */
    private static void shrink(Search search, Fit large, Run run, double factor, Caps caps) {
        search.resume(large, factor, caps);
        int raises = 0;
        while (!caps.hold(search.fit()) && run.proceed()) {
            if (search.fit().terms.size() > caps.tubes()) {
                search.dropWeakest();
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
