package org.tubes.export.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the class with the highest score, the first among equals, provided that it leads all others by enough. */
final class Contest {
    /** Up to here each pair is compared, which reads best. Beyond, the highest score is found first. */
    private static final int FEW_CLASSES = 5;

    /** The name of a class's score, the lead that it needs, and the result if it wins. */
    record Entrant(String score, long lead, String result) {}

    private final List<Entrant> entrants;
    private final List<String> scores;
    private String best = "";
    private String bar = "";

    private Contest(List<Entrant> entrants) {
        this.entrants = entrants;
        this.scores = entrants.stream().map(Entrant::score).toList();
    }

    /** An expression for each contest, after adding the layers that they need. It is NULL where nobody wins. */
    static Results decide(List<List<Entrant>> fields, Dialect dialect, Layers layers) {
        List<Contest> contests = fields.stream().map(Contest::new).toList();
        List<Contest> large =
                contests.stream().filter(c -> c.scores.size() > FEW_CLASSES).toList();
        List<String> helpers = new ArrayList<>();
        for (Contest contest : large) {
            contest.best = layers.define("best", dialect.greatest(contest.scores), "");
            helpers.add(contest.best);
        }
        layers.close("highest", List.of());
        for (Contest contest : large) {
            if (contest.entrants.stream().anyMatch(entrant -> entrant.lead() > 0)) {
                contest.bar = layers.define("bar", contest.bar(), "Only the winner may score above this");
                helpers.add(contest.bar);
            }
        }
        layers.close("bars", List.of());
        return new Results(
                contests.stream()
                        .map(contest -> contest.best.isEmpty() ? contest.byPairs() : contest.byBest())
                        .toList(),
                helpers);
    }

    /** The expressions, and the further values that they read. */
    record Results(List<String> winners, List<String> helpers) {}

    private String bar() {
        if (entrants.stream().map(Entrant::lead).distinct().count() == 1) {
            return best + " - " + entrants.get(0).lead();
        }
        return best + " - "
                + Sql.cases(entrants.stream()
                        .map(entrant -> Sql.when(entrant.score() + " = " + best, Long.toString(entrant.lead())))
                        .toList());
    }

    private String byBest() {
        List<String> branches = new ArrayList<>();
        if (!bar.isEmpty()) {
            List<String> above =
                    scores.stream().map(s -> Sql.only(s + " > " + bar, 1)).toList();
            branches.add(Sql.when(Sql.sum(above) + " > 1", "NULL"));
        }
        entrants.forEach(entrant -> branches.add(Sql.when(entrant.score() + " = " + best, entrant.result())));
        return Sql.cases(branches);
    }

    /** An earlier branch has taken the ties, unless its class lacked the lead; so earlier classes must be beaten. */
    private String byPairs() {
        List<String> branches = new ArrayList<>();
        for (int i = 0; i < entrants.size(); i++) {
            int own = i;
            List<String> beats = IntStream.range(0, scores.size())
                    .filter(other -> other != own)
                    .mapToObj(other -> beats(entrants.get(own), scores.get(other), other < own ? 1 : 0))
                    .toList();
            String wins = beats.isEmpty() ? scores.get(i) + " IS NOT NULL" : String.join(" AND ", beats);
            branches.add(Sql.when(wins, entrants.get(i).result()));
        }
        return Sql.cases(branches);
    }

    private static String beats(Entrant entrant, String rival, int leastLead) {
        long lead = Math.max(entrant.lead(), leastLead);
        if (lead > 1) {
            return entrant.score() + " - " + rival + " >= " + lead;
        }
        return entrant.score() + (lead == 1 ? " > " : " >= ") + rival;
    }
}
