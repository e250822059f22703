package org.tubes.checklist;

/**
 * What the search lowers: the cost of the mistakes, plus a fine for passing a floor. It never falls as mistakes are
 * added, so the mistakes that are already certain give a lower bound.
 *
 * @param total the cost of getting every row wrong
 * @param fine for passing a floor at all
 * @param slope for each unit of weight past a floor
 */
record Objective(
        double missCost,
        double alarmCost,
        double mostMisses,
        double mostAlarms,
        double total,
        double fine,
        double slope) {
    /** Any list that keeps the floors beats every list that does not. */
    static Objective strict(double missCost, double alarmCost, double mostMisses, double mostAlarms, double total) {
        return new Objective(
                missCost, alarmCost, mostMisses, mostAlarms, total, 2 * total, 100 * (missCost + alarmCost));
    }

    /** Lets a local search cross a floor, for a price, on its way to a better list. */
    Objective lenient(double times) {
        return new Objective(missCost, alarmCost, mostMisses, mostAlarms, total, 0, times * (missCost + alarmCost));
    }

    double of(double misses, double alarms) {
        double cost = missCost * misses + alarmCost * alarms;
        if (misses <= mostMisses && alarms <= mostAlarms) {
            return cost;
        }
        return cost + fine + slope * (Math.max(0, misses - mostMisses) + Math.max(0, alarms - mostAlarms));
    }

    double of(Pick pick) {
        return of(pick.misses(), pick.alarms());
    }

    boolean keepsFloors(Pick pick) {
        return pick.misses() <= mostMisses && pick.alarms() <= mostAlarms;
    }

    /** A list of this size beats {@code best} if its value is below this: ties go to fewer items. */
    double toBeat(Pick best, int size) {
        double value = of(best);
        // Sums of fractional weights differ in their last bits with the order of the terms.
        double noise = 1e-12 * value + Double.MIN_NORMAL;
        return size < best.size() ? value + noise : value - noise;
    }

    /** The first, unless the second beats it. */
    Pick better(Pick first, Pick second) {
        return of(second) < toBeat(first, second.size()) ? second : first;
    }
}
