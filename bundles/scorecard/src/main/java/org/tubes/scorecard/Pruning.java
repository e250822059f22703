package org.tubes.scorecard;

/** Takes out of a fit what does not pay. */
record Pruning(Prices prices, Directions directions) {
    /** Refits, then drops the terms that do not earn their price or have turned against a direction. */
    Fit prune(Fit rough) {
        Newton newton = new Newton(rough, prices).settle(2, 0).dropSingles(directions, 0);
        int terms = newton.fit().terms.size();
        boolean[] defended = new boolean[terms];
        // Wald's estimate is too low for a strong tube, so each is really taken out before it is judged.
        for (int weakest = weakest(newton, defended); weakest >= 0; weakest = weakest(newton, defended)) {
            Fit fit = newton.fit();
            Newton without = new Newton(fit.without(weakest), prices).settle(3, Newton.NO_OFFERS);
            if (!directions.allow(fit.terms.get(weakest)) || prices.worth(without.fit()) > prices.worth(fit)) {
                newton = without;
                System.arraycopy(defended, weakest + 1, defended, weakest, terms - weakest - 1);
            } else {
                defended[weakest] = true;
            }
        }
        return newton.fit();
    }

    /** The tube that seems to earn the least of its price, or −1 if all earn it. */
    private int weakest(Newton newton, boolean[] defended) {
        int weakest = -1;
        double least = 1;
        for (int t = 0; t < newton.fit().terms.size(); t++) {
            Term term = newton.fit().terms.get(t);
            double earned = defended[t] || term.shape.size() == 1 ? 1 : newton.loss(t) / prices.of(term);
            earned = directions.allow(term) ? earned : -1;
            if (earned < least) {
                least = earned;
                weakest = t;
            }
        }
        return weakest;
    }

    /** Drops the term whose loss is least, whatever its price. */
    Fit dropWeakest(Fit fit) {
        Newton newton = new Newton(fit, prices).settle(1, Newton.NO_OFFERS);
        int weakest = 0;
        for (int t = 1; t < fit.terms.size(); t++) {
            weakest = newton.loss(t) < newton.loss(weakest) ? t : weakest;
        }
        return prune(newton.fit().without(weakest));
    }
}
