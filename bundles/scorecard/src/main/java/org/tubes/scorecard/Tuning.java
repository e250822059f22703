package org.tubes.scorecard;

/** The learner's constants. */
final class Tuning {
    static double lam = 0.9,
            ridge = 2.5,
            rnoise = 0.7,
            rn = 0.2,
            rk = 0.5,
            rpow = 0.65,
            d = 1.2,
            e = 3,
            base = 1,
            grade = 0.5,
            share = 2,
            theta = 0.4,
            sr = 1.5,
            fin = 0.5,
            cuts = 1,
            bins = 32,
            hmix = 0.1,
            tau = 0.1,
            floor = 0.0007,
            lenient = 0.6,
            seeds = 1,
            patience = 0,
            fails = 2,
            epochs = 2,
            sweeps = 2,
            reach = 400,
            keep = 1,
            tolerance = 0.002,
            shrink = 0.5,
            a = 0,
            b = 0,
            c = 0;

    private Tuning() {}
}
