package org.tubes.scorecard.fit;

import org.tubes.scorecard.T;
import org.tubes.scorecard.bins.Binned;
import org.tubes.scorecard.bins.CategoryBins;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.NumberBins;
import org.tubes.scorecard.bins.TubeBins;

/** What each part of a card must earn, in nats of log-likelihood, and the prior on its coefficients. */
public record Prices(double unit, double chance, double item, double ridge, double tubeRidge, double perColumn, double perTerm) {

    public static Prices of(double baseLoss, int columns, double factor, boolean smooth, int classes) {
        double unit = factor * (smooth ? T.softBase + T.softShare * baseLoss : (classes > 2 ? T.mbase : T.base) + T.share * baseLoss);
        double item = factor * (T.item + T.itemLog * Math.log(1.0 + columns) + T.itemShare * T.share * baseLoss);
        return new Prices(unit, smooth ? 0 : factor, Math.max(item * (smooth ? T.x1 : 1), unit * (T.cut + T.column)), smooth ? T.softRidge : T.ridge / Math.sqrt(classes - 1), smooth ? T.softRidge : T.tubeRidge, T.column * unit, 0);
    }

    public Prices raised(double conditions, double columns, double terms) {
        return new Prices(unit * conditions, chance, item * conditions, ridge, tubeRidge, (perColumn + (columns > 1 ? unit : 0)) * columns, (perTerm + (terms > 1 ? unit : 0)) * terms);
    }

    public Prices withItem(double x) { return new Prices(unit, chance, x, ridge, tubeRidge, perColumn, perTerm); }

    /** For each coefficient. */
    public double number() {
        return T.step * unit;
    }

    public double contrary() {
        return T.contrary * unit;
    }

    public double turn(Binned on) {
        return on instanceof TubeBins ? T.tubeTurn * item : T.turn * unit;
    }

    /** For having this table or tube at all. */
    public double term(Binned on) {
        return perTerm + (on instanceof TubeBins tube ? tube(tube.items.length) : 0);
    }

    public double tube(int items) {
        return (items + T.tube - T.radius) * item;
    }

    /** For the cut below a bin, or for naming a category or missing values. */
    public double line(Binned on, int bin) {
        if (!(on instanceof ColumnBins column)) {
            return T.radius * item;
        }
        if (column.fixed(bin)) {
            return 0;
        }
        if (column instanceof NumberBins numbers) {
            return unit * (T.cut + T.digit * numbers.extraDigits(bin));
        }
        return unit * (column.end <= 3 ? T.cut : T.category) + chance * T.catLog * Math.log(Math.max(1, column.end / 4.0));
    }

    /** The precision of the normal prior that has the slope of the real one, Student's t, at this coefficient. */
    double precision(Binned on, double coefficient) {
        double precision = on instanceof TubeBins ? tubeRidge : ridge;
        return precision / (1 + precision * coefficient * coefficient / T.freedom);
    }

    public double precision(Binned on) {
        return precision(on, 0);
    }

    /** Minus the log of that prior. */
    double penalty(Binned on, double coefficient) {
        return T.freedom / 2 * Math.log1p(precision(on, 0) * coefficient * coefficient / T.freedom);
    }
}
