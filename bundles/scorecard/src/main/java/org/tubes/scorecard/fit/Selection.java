package org.tubes.scorecard.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.tubes.scorecard.bins.Indicator;

/**
 * Stepwise selection among one class's indicators and those on offer, on the quadratic approximation of the objective:
 * it drops, adds and swaps until no move pays. It keeps the ledger up to date.
 */
final class Selection {
    private static final double LEAST_GAIN = 0.02;

    private final List<Indicator> indicators;
    private final Tableau tableau;
    private final Ledger ledger;
    private final Fit.Rules rules;
    private final Prices prices;
    private final Shapes shapes;
    private final boolean[] held;
    private final boolean[] barred;

    /** The indicators on the same column or tube as j run from {@code first[j]} up to {@code end[j]}. */
    private final int[] first;

    private final int[] end;
    /** What {@link #fits} has worked out for the indicators now on the card, by its {@code first} and {@code without}. */
    private final List<Map<Integer, Predicate<Indicator>>> fitting = new ArrayList<>();

    private double paid;

    /** The indicators are sorted, and those that are {@code held} stay. */
    Selection(
            List<Indicator> indicators,
            Tableau tableau,
            Ledger ledger,
            Fit.Rules rules,
            Shapes shapes,
            Predicate<Indicator> held) {
        this.shapes = shapes;
        this.indicators = indicators;
        this.tableau = tableau;
        this.ledger = ledger;
        this.rules = rules;
        prices = rules.prices();
        int size = indicators.size();
        this.held = new boolean[size];
        barred = new boolean[size];
        first = new int[size];
        end = new int[size];
        for (int j = 0; j < size; j++) {
            this.held[j] = tableau.isFree(j) && held.test(indicators.get(j));
            first[j] = j > 0 && indicators.get(j - 1).on.id == indicators.get(j).on.id ? first[j - 1] : j;
            Arrays.fill(end, first[j], j + 1, j + 1);
            fitting.add(new HashMap<>());
        }
    }

    /** Returns how much more the card now costs, turns aside. */
    double run() {
        boolean moved = true;
        for (int move = 0; moved; move++) {
            // Only drops go on past the limit, since any move can push another coefficient where it is barred.
            moved = drop() || (move < 3 * indicators.size() && (add() || swap() || dropTerm()));
        }
        return paid;
    }

    private boolean drop() {
        int best = -1;
        double most = 0;
        for (int i = 0; i < held.length; i++) {
            if (tableau.isFree(i) && !held[i]) {
                double net = tableau.gain(i) + saving(i);
                if (net > most) {
                    most = net;
                    best = i;
                }
            }
        }
        if (best >= 0) {
            // Letting it return could cycle.
            barred[best] = true;
            toggle(best);
        }
        return best >= 0;
    }

    private double saving(int i) {
        Indicator indicator = indicators.get(i);
        ledger.remove(indicator);
        double saving = ledger.price(indicator, prices);
        ledger.add(indicator);
        return saving + shape(i, -1, -1, 0) - shape(i, i, -1, 0);
    }

    private boolean add() {
        int best = -1;
        double most = LEAST_GAIN;
        for (int j = 0; j < held.length; j++) {
            if (!tableau.isFree(j) && !barred[j] && tableau.gain(j) > most) {
                double net = netOfAdding(j, -1, tableau.gain(j), tableau.coefficient(j), most);
                if (net > most) {
                    most = net;
                    best = j;
                }
            }
        }
        if (best >= 0) {
            toggle(best);
        }
        return best >= 0;
    }

    private boolean swap() {
        int out = -1;
        int in = -1;
        double most = LEAST_GAIN;
        for (int i = 0; i < held.length; i++) {
            if (!tableau.isFree(i) || held[i]) {
                continue;
            }
            double dropping = tableau.gain(i) + saving(i);
            ledger.remove(indicators.get(i));
            for (int j = 0; j < held.length; j++) {
                if (!tableau.isFree(j) && !barred[j]) {
                    double gain = dropping + tableau.gainWithout(i, j);
                    double net = gain > most ? netOfAdding(j, i, gain, tableau.coefficientWithout(i, j), most) : 0;
                    if (net > most) {
                        most = net;
                        out = i;
                        in = j;
                    }
                }
            }
            ledger.add(indicators.get(i));
        }
        if (out >= 0) {
            toggle(out);
            toggle(in);
        }
        return out >= 0;
    }

    /** Drops a whole table or tube whose indicators each pay only because the others carry its price. */
    private boolean dropTerm() {
        for (int from = 0; from < held.length; from = end[from]) {
            int[] all = new int[end[from] - from];
            int count = 0;
            boolean stays = false;
            for (int i = from; i < end[from]; i++) {
                all[count] = i;
                count += tableau.isFree(i) ? 1 : 0;
                stays |= held[i];
            }
            if (count < 2 || stays) {
                continue;
            }
            all = Arrays.copyOf(all, count);
            double net = tableau.gain(all) + shape(from, -1, -1, 0);
            for (int i : all) {
                ledger.remove(indicators.get(i));
                net += ledger.price(indicators.get(i), prices);
            }
            Arrays.stream(all).forEach(i -> ledger.add(indicators.get(i)));
            if (net > 0) {
                Arrays.stream(all).forEach(this::toggle);
                Arrays.fill(barred, from, end[from], true);
                return true;
            }
        }
        return false;
    }

    /** The gain less the price of adding j, with {@code without} left out; 0 if it cannot beat {@code bar} or may not be. */
    private double netOfAdding(int j, int without, double gain, double coefficient, double bar) {
        Indicator indicator = indicators.get(j);
        double net = gain - ledger.price(indicator, prices);
        if (net <= bar || !fits(j, without)) {
            return 0;
        }
        net -= shape(j, without, j, coefficient) - shape(j, without, -1, 0);
        if (net <= bar) {
            return 0;
        }
        Ledger.Size before = ledger.size();
        ledger.add(indicator);
        boolean within = ledger.size().within(rules.caps()) || ledger.size().equals(before);
        ledger.remove(indicator);
        return within ? net : 0;
    }

    /** Whether j leaves enough cases on every line of its table or tube, with {@code without} left out. */
    private boolean fits(int j, int without) {
        int out = without >= first[j] && without < end[j] ? without : -1;
        return fitting.get(first[j])
                .computeIfAbsent(out, unseen -> {
                    List<Indicator> others = new ArrayList<>();
                    for (int i = first[j]; i < end[j]; i++) {
                        if (tableau.isFree(i) && i != out) {
                            others.add(indicators.get(i));
                        }
                    }
                    return indicators.get(j).on.fitsBeside(others, rules.fewest());
                })
                .test(indicators.get(j));
    }

    /** The price of the shape that {@code member} is part of, without one indicator and with another; −1 is none. */
    private double shape(int member, int without, int with, double coefficient) {
        return shapes.price(
                first[member],
                end[member],
                i -> i == with ? coefficient : tableau.isFree(i) && i != without ? tableau.coefficient(i) : 0);
    }

    private void toggle(int j) {
        Indicator indicator = indicators.get(j);
        if (tableau.isFree(j)) {
            ledger.remove(indicator);
            paid -= ledger.price(indicator, prices);
        } else {
            paid += ledger.price(indicator, prices);
            ledger.add(indicator);
        }
        tableau.sweep(j);
        fitting.get(first[j]).clear();
    }
}
