package org.tubes.cover;

import org.tubes.api.Psi;

/**
 * What a tube is held to. It is the run's Ψ with the totals of the whole table, so that the standard does not slip as
 * points get covered.
 */
public final class Goal implements Psi {
    private final Psi psi;
    private final double ownTotal;
    private final double otherTotal;
    private final double q;
    private final double aim;

    private final double pointsPerLength;

    /** Makes the goal for answers of which a share {@code chance} would be wrong on shuffled labels. */
    public Goal(Context context, double chance) {
        psi = context.run().psi();
        otherTotal = chance * context.sample().total();
        ownTotal = context.sample().total() - otherTotal;
        q = context.settings().q().orElse(context.defaults().qOfChance() * chance);
        // LocalSearch goes right up to the bound, so on a sample it aims lower, or (3) would fail on all rows.
        aim = context.sample().drawn() ? 0.9 * q : q;
        // The log-likelihood of one right answer, for a tube three times as reliable as chance against chance itself.
        double worth =
                Math.log((1 - chance / 3) / (1 - chance)) * context.sample().observationsPerWeight();
        pointsPerLength = context.defaults().lengthPrice() / worth;
    }

    @Override
    public String name() {
        return psi.name();
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        return psi.quality(Math.min(n1, ownTotal), Math.min(n2, otherTotal), ownTotal, otherTotal);
    }

    /** The q of inequality (3). */
    public double q() {
        return q;
    }

    /** Ψ, after the own points that pay for the tube's length are taken off. */
    public Merit merit(double n1, double n2, double length) {
        double left = n1 - pointsPerLength * length;
        if (!(left > 0)) {
            return new Merit(Merit.UNPAID, left);
        }
        return new Merit(
                n2 / (n1 + n2) < aim ? Merit.DISTINGUISHING : Merit.PAID, quality(left, n2, ownTotal, otherTotal));
    }

    /** A tube that satisfies (3) beats one that does not, which beats one that cannot pay for its length. */
    public record Merit(int rank, double value) implements Comparable<Merit> {
        static final int UNPAID = 0;
        static final int PAID = 1;
        static final int DISTINGUISHING = 2;
        public static final Merit WORST = new Merit(UNPAID, Double.NEGATIVE_INFINITY);

        public boolean beats(Merit that) {
            return rank != that.rank ? rank > that.rank : value > that.value;
        }

        /** By more than rounding could explain. */
        boolean clearlyBeats(Merit that) {
            return beats(that) && (rank != that.rank || value - that.value >= 1e-12 * Math.abs(that.value));
        }

        @Override
        public int compareTo(Merit that) {
            return beats(that) ? 1 : that.beats(this) ? -1 : 0;
        }

        public boolean distinguishing() {
            return rank == DISTINGUISHING;
        }
    }
}
