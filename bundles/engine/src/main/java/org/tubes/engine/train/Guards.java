package org.tubes.engine.train;

import java.util.random.RandomGenerator;
import org.tubes.api.CentreChoice;
import org.tubes.api.Delta;
import org.tubes.api.Psi;

/**
 * Strategies wrapped so that a fault in one is reported by its name. A call that goes well pays for one comparison: a
 * try block is free, and whether the bundle is still there is left to {@link EngineRun#proceed}.
 */
final class Guards {
    private Guards() {}

    record GuardedPsi(Resolved<Psi> resolved, Psi inner) implements Psi {
        @Override
        public String name() {
            return resolved.name();
        }

        @Override
        public double quality(double n1, double n2, double total1, double total2) {
            double quality;
            try {
                quality = inner.quality(n1, n2, total1, total2);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                throw resolved.failed(e);
            }
            if (Double.isFinite(quality)) {
                return quality;
            }
            throw invalid(quality, n1, n2, total1, total2);
        }

        // Apart, so that the method above stays small enough to be inlined.
        private RuntimeException invalid(double quality, double n1, double n2, double total1, double total2) {
            return resolved.invalid("returned " + quality + " for n1 = " + n1 + ", n2 = " + n2 + ", totals " + total1
                    + " and " + total2 + "; it must return a finite number");
        }
    }

    record GuardedDelta(Resolved<Delta> resolved, Delta inner) implements Delta {
        @Override
        public String name() {
            return resolved.name();
        }

        @Override
        public double lower(double otherMean, double points, int columns) {
            return bound(true, otherMean, points, columns);
        }

        @Override
        public double upper(double otherMean, double points, int columns) {
            return bound(false, otherMean, points, columns);
        }

        private double bound(boolean lower, double otherMean, double points, int columns) {
            double bound;
            try {
                bound = lower ? inner.lower(otherMean, points, columns) : inner.upper(otherMean, points, columns);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                throw resolved.failed(e);
            }
            if (Double.isNaN(bound)) {
                throw invalid(lower, otherMean, points, columns);
            }
            return bound;
        }

        private RuntimeException invalid(boolean lower, double otherMean, double points, int columns) {
            return resolved.invalid("returned NaN from " + (lower ? "lower" : "upper") + " for otherMean = " + otherMean
                    + ", points = " + points + ", columns = " + columns);
        }
    }

    record GuardedCentres(Resolved<CentreChoice> resolved) implements CentreChoice {
        @Override
        public String name() {
            return resolved.name();
        }

        @Override
        public int choose(int[] distances, int count, RandomGenerator random) {
            int chosen;
            try {
                chosen = resolved.plugin().choose(distances, count, random);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                throw resolved.failed(e);
            }
            if (chosen < 0 || chosen >= count) {
                throw resolved.invalid("chose candidate " + chosen + " of " + count + "; they are numbered from 0");
            }
            return chosen;
        }
    }
}
