package org.tubes.scorecard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tubes.api.Constraints;
import org.tubes.model.Condition;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;

/** Writes a fit as a scorecard that reads the way a person would say it. */
final class Writer {
    /** A tube that holds between this share of the rows and its complement has no clear inside. */
    private static final double CLEARLY_FEWER = 0.35;

    private static final double FINE_UNIT = 0.15;

    private final Fit fit;
    private final Items items;
    private final Constraints constraints;
    private final Rounding rounding;
    private final List<Ladder> ladders = new ArrayList<>();
    private final Map<Set<Condition>, Ladder> byItems = new HashMap<>();

    /** {@code fine} asks for small points, which give a threshold on the score more places to go. */
    Writer(Fit fit, Constraints constraints, boolean fine) {
        this.fit = fit;
        this.constraints = constraints;
        items = fit.sample.items;
        rounding = new Rounding(fit, constraints.costs(), fine ? FINE_UNIT : Double.POSITIVE_INFINITY);
    }

    /** The strongest tube comes first, and tubes with the same items become the steps of one. */
    Scorecard tidied() {
        double[] strengths = fit.terms.stream().mapToDouble(Writer::strength).toArray();
        IntStream.range(0, strengths.length)
                .boxed()
                .sorted(Comparator.comparingDouble(t -> -strengths[t]))
                .forEach(this::add);
        Scorecard card = card();
        return new Scorecard(
                card.start(), Grouping.of(card.rules(), Caps.of(constraints).items()), card.odds(), null);
    }

    /** Keeps the given checklists as they are; term t belongs to checklist {@code owners.get(t)}. */
    Scorecard into(List<ScoredTube> tubes, List<Integer> owners) {
        tubes.forEach(tube -> ladders.add(new Ladder(tube.items(), fit.sample.classes)));
        for (int t = 0; t < owners.size(); t++) {
            ladders.get(owners.get(t)).add(fit.terms.get(t).shape, rounding.points(t), false);
        }
        return card();
    }

    private Scorecard card() {
        int[] start = rounding.start();
        List<ScoredTube> tubes = new ArrayList<>();
        for (Ladder ladder : ladders) {
            Arrays.setAll(start, k -> start[k] + ladder.base(k));
            tubes.addAll(ladder.written());
        }
        Scorecard.Odds odds = rounding.odds();
        return Starts.card(start, tubes, odds.logitPerPoint(), odds.offsets());
    }

    /** The spread of the term's logits over the rows. */
    private static double strength(Term term) {
        double mean = term.meanLevel();
        double squares = 0;
        for (byte level : term.levels) {
            squares += level * level;
        }
        return term.reach() * Math.sqrt(Math.max(0, squares / term.levels.length - mean * mean));
    }

    private void add(int t) {
        Term term = fit.terms.get(t);
        int[] ordered = Arrays.stream(term.shape.features)
                .boxed()
                .sorted(Comparator.comparingInt(items::nearest))
                .mapToInt(Integer::intValue)
                .toArray();
        List<Condition> plain =
                Arrays.stream(ordered).mapToObj(items::condition).toList();
        List<Condition> mirror = canMirror(ordered, plain)
                ? Arrays.stream(ordered).mapToObj(items::opposite).toList()
                : plain;
        boolean mirrored = !mirror.equals(plain)
                && !byItems.containsKey(Set.copyOf(plain))
                && (byItems.containsKey(Set.copyOf(mirror)) || readsBetterMirrored(term, plain.get(0), mirror.get(0)));
        List<Condition> chosen = mirrored ? mirror : plain;
        byItems.computeIfAbsent(Set.copyOf(chosen), unseen -> {
                    ladders.add(new Ladder(chosen, fit.sample.classes));
                    return ladders.get(ladders.size() - 1);
                })
                .add(term.shape, rounding.points(t), mirrored);
    }

    /** Counting the opposites gives the same answers only where no value is missing. */
    private boolean canMirror(int[] features, List<Condition> conditions) {
        return Arrays.stream(features).allMatch(items::hasComplement)
                && conditions.stream().noneMatch(constraints.requiredItems()::contains);
    }

    private boolean readsBetterMirrored(Term term, Condition first, Condition opposite) {
        if (term.shape.size() == 1 && denies(first) != denies(opposite)) {
            return denies(first);
        }
        double reach = term.reach();
        boolean gives = Arrays.stream(term.logits).anyMatch(logit -> logit == reach);
        if (fit.sample.classes > 2) {
            return !gives;
        }
        boolean forOther = gives != (constraints.positive() == 1);
        if (term.shape.size() == 1) {
            return forOther;
        }
        double inside = 0;
        double all = 0;
        for (int row = 0; row < term.levels.length; row++) {
            inside += fit.sample.weights[row] * Moments.LEVELS[term.levels[row]];
            all += fit.sample.weights[row] * term.shape.steps();
        }
        // A checklist marks the exceptions; failing that, it speaks for the class to detect.
        return Math.min(inside, all - inside) < CLEARLY_FEWER * all ? 2 * inside > all : forOther;
    }

    private static boolean denies(Condition condition) {
        return condition instanceof Condition.Category category && !category.equal();
    }
}
