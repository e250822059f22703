package org.tubes.scorecard.fit;

import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.NumberBins;
import org.tubes.scorecard.bins.Rows;
import org.tubes.scorecard.bins.TubeBins;

/**
 * Every constant of the objective: what each part of a card must earn, in nats of log-likelihood, and the prior on its
 * coefficients. The formula is in docs/scorecard.md.
 *
 * @param cut the price of a cut, which most others are multiples of
 * @param item that of an item of a tube
 * @param naming what a named category pays for each nat that it takes to pick it out of its column
 * @param column that of reading one more column
 * @param term that of one more table or tube; it is 0 unless their number is capped
 * @param ridge the prior's precision near 0 for a table's step
 * @param tubeRidge the same for a tube
 */
public record Prices(
        double cut, double item, double naming, double column, double term, double ridge, double tubeRidge) {

    // A price is some nats, against chance, and a share of the base loss, since on a large table all is significant.
    private static final double CUT_NATS = 1.2;
    private static final double CUT_NATS_OF_MANY_CLASSES = 0.5;
    private static final double CUT_SHARE = 0.0002;
    private static final double ITEM_NATS = 2.7;
    private static final double ITEM_NATS_PER_LOG_COLUMN = 0.7;
    private static final double ITEM_SHARE = 0.0004;
    private static final double NAMING = 0.6;

    // Among more columns than this, some look good by chance, and each pays nats for the log of their number.
    private static final double WIDE = 100;
    private static final double WIDE_NATS = 1.5;

    /** Items get cheaper, by this power, as the tables leave less of the loss: clean classes have real exceptions. */
    private static final double CLEANNESS = 0.3;

    private static final double LEAST_LEFT = 0.3;

    // The smooth model has already set chance aside, so matching it costs less.
    private static final double SMOOTH_CUT_NATS = 0.17;
    private static final double SMOOTH_CUT_SHARE = 0.000145;
    private static final double SMOOTH_ITEM = 0.7;
    private static final double SMOOTH_NAMING = 0.3;
    private static final double SMOOTH_RIDGE = 0.1;

    // In cuts.
    private static final double COLUMN = 0.25;
    private static final double NUMBER = 0.1;
    private static final double CATEGORY = 0.9;
    private static final double DIGIT = 0.05;
    private static final double TURN = 3;
    private static final double CONTRARY = 3;
    private static final double ROUNDING = 5;

    // In items.
    public static final double DOUBTFUL_ITEM = 1.5;
    private static final double RADIUS = 0.7;
    private static final double TUBE_TURN = 3;

    // The prior is Student's t, whose long tails leave a strong effect almost unshrunk.
    private static final double RIDGE = 2;
    private static final double TUBE_RIDGE = 0.6;
    private static final double FREEDOM = 4;

    /** For fitting the labels; {@code factor} multiplies every price. */
    public static Prices onLabels(Rows rows, int columns, double factor) {
        double nats = rows.classes == 2 ? CUT_NATS : CUT_NATS_OF_MANY_CLASSES;
        double cut = factor * (nats + CUT_SHARE * rows.baseLoss);
        double item = ITEM_NATS + ITEM_NATS_PER_LOG_COLUMN * Math.log(1.0 + columns) + ITEM_SHARE * rows.baseLoss;
        double column = COLUMN * cut + factor * WIDE_NATS * Math.log(Math.max(1, columns / WIDE));
        return new Prices(
                cut, factor * item, factor * NAMING, column, 0, RIDGE / Math.sqrt(rows.classes - 1), TUBE_RIDGE);
    }

    /** Once the tables have left this share of the base loss. */
    public Prices afterTables(double left) {
        return new Prices(
                cut, item * Math.pow(Math.max(LEAST_LEFT, left), CLEANNESS), naming, column, term, ridge, tubeRidge);
    }

    /** For fitting the smooth model's probabilities. */
    public Prices onSmooth(Rows rows, double factor) {
        double smooth = factor * (SMOOTH_CUT_NATS + SMOOTH_CUT_SHARE * rows.baseLoss);
        double ofItem = Math.max(SMOOTH_ITEM * item, (1 + COLUMN) * smooth);
        double ofColumn = COLUMN * smooth + SMOOTH_NAMING * (column - COLUMN * cut);
        return new Prices(smooth, ofItem, SMOOTH_NAMING * naming, ofColumn, 0, SMOOTH_RIDGE, SMOOTH_RIDGE);
    }

    /** This prior, with other prices. */
    public Prices atCostsOf(Prices other) {
        return new Prices(other.cut, other.item, other.naming, other.column, other.term, ridge, tubeRidge);
    }

    /** With conditions dearer by a factor; and columns, and tables and tubes, dearer by some cuts each. */
    public Prices raised(double factor, double perColumn, double perTerm) {
        return new Prices(
                factor * cut,
                factor * item,
                naming,
                factor * column + perColumn * cut,
                factor * term + perTerm * cut,
                ridge,
                tubeRidge);
    }

    /** For each coefficient. */
    double number() {
        return NUMBER * cut;
    }

    /** For a step that goes against what its own rows show. */
    double contrary() {
        return CONTRARY * cut;
    }

    /** For points that go from rising to falling, or back. */
    public double turn(Binned on) {
        return on instanceof TubeBins ? TUBE_TURN * item : TURN * cut;
    }

    /** The likelihood that smaller whole points may lose. */
    public double rounding() {
        return ROUNDING * cut;
    }

    /** For having this table or tube at all. A tube's first radius is free. */
    double term(Binned on) {
        return term + (on instanceof TubeBins tube ? (tube.items.length - RADIUS) * item : 0);
    }

    /** For the cut or the radius below a bin, or for naming a category or missing values. */
    public double line(Binned on, int bin) {
        if (!(on instanceof ColumnBins table)) {
            return RADIUS * item;
        }
        if (table.fixed(bin)) {
            return 0;
        }
        if (table instanceof NumberBins numbers) {
            return cut * (1 + DIGIT * numbers.extraDigits(bin));
        }
        return table.end <= 3 ? cut : CATEGORY * cut + naming * Math.log(table.end / 4.0);
    }

    /** The precision of the normal prior that has the slope of the real one at this coefficient. */
    public double precision(Binned on, double coefficient) {
        double precision = on instanceof TubeBins ? tubeRidge : ridge;
        return precision / (1 + precision * coefficient * coefficient / FREEDOM);
    }

    /** Minus the log of the prior. */
    double penalty(Binned on, double coefficient) {
        return FREEDOM / 2 * Math.log1p(precision(on, 0) * coefficient * coefficient / FREEDOM);
    }
}
