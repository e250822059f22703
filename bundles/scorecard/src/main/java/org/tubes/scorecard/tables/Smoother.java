package org.tubes.scorecard.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tubes.scorecard.bins.ColumnBins;
import org.tubes.scorecard.bins.Sample;
import org.tubes.scorecard.fit.Fit;
import org.tubes.scorecard.fit.Likelihood;
import org.tubes.scorecard.fit.Prices;
import org.tubes.scorecard.fit.Shift;

/**
 * The smooth model of two classes: a card's tubes and a shrunken effect of every column, by backfitting from the card.
 * Cuts that match its probabilities follow the trend of the labels, and not their noise.
 */
public final class Smoother {
    private static final int SWEEPS = 6;

    // First guesses at the variance of a slope for each standard deviation, and of any other effect.
    private static final double SLOPE_VARIANCE = 0.05;
    private static final double OTHER_VARIANCE = 0.1;

    private Smoother() {}

    public static Likelihood of(Sample sample, Fit fit, Prices prices, BooleanSupplier proceed) {
        int k = sample.rows.scored[0];
        Spread slopes = new Spread(SLOPE_VARIANCE);
        Spread walks = new Spread(OTHER_VARIANCE);
        Spread groups = new Spread(OTHER_VARIANCE);
        Shift tables = new Shift(0);
        List<Effect> tubes = new ArrayList<>();
        fit.coefficients(k).forEach((indicator, logit) -> {
            if (indicator.on instanceof ColumnBins) {
                tables.add(indicator, logit);
            } else {
                tubes.add(new TubeEffect(indicator, logit, prices.item() * indicator.on.fixedConditions()));
            }
        });
        Map<Boolean, List<Effect>> tabled = sample.columns.stream()
                .<Effect>map(column -> new ColumnEffect(
                        column, tables.byBin.getOrDefault(column, new double[column.bins()]), slopes, walks, groups))
                .collect(Collectors.partitioningBy(effect -> tables.byBin.containsKey(effect.on)));
        // The card's own columns go first, so that the others do not take up what its steps have missed.
        List<BundledEffects> effects = Stream.of(tabled.get(true), tabled.get(false), tubes)
                .flatMap(family -> BundledEffects.of(family, sample.rows).stream())
                .toList();
        Likelihood smooth = new Likelihood(fit.likelihood);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < effects.size() && proceed.getAsBoolean(); i++) {
                effects.get(i).refit(smooth, k, sample.rows);
            }
            List.of(slopes, walks, groups).forEach(Spread::pool);
        }
        return smooth;
    }
}
