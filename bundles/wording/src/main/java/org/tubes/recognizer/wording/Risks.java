package org.tubes.recognizer.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.tubes.model.Baseline;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;

/** The table from score to risk: every score if they are few, and else groups of equal width in one or two tiers. */
final class Risks {
    private static final int MOST_GROUPS = 12;
    /** The page's width less that of the headings. */
    private static final int ROOM = 87;
    /** A second tier is worth its lines where the log-odds would otherwise span more than this in one group. */
    private static final double COARSEST = 0.75;
    /** Scores whose odds are this many times those at the cut-off, either way, need not be told apart. */
    private static final double FARTHEST_ODDS = 1000;
    /** The open group at each end holds about this share of the training rows. */
    private static final double TAIL = 0.005;

    final int lowest;
    final int highest;
    private final Scorecard card;
    private final List<Baseline.Score> counted;
    /** The totals that the blocks can add up to, or none if they are too many to list. */
    private final TreeSet<Integer> totals = new TreeSet<>();

    Risks(Model model, Scorecard card, Card.Part part) {
        this.card = card;
        counted = model.baseline().scores();
        int low = part.start();
        int high = low;
        totals.add(low);
        for (Card.Block block : part.blocks()) {
            TreeSet<Integer> choices = new TreeSet<>(block.tube() ? List.of(0) : List.<Integer>of());
            block.rows().forEach(row -> choices.add(row.points()));
            low += choices.first();
            high += choices.last();
            List<Integer> before = totals.size() > MOST_GROUPS ? List.of() : List.copyOf(totals);
            totals.clear();
            before.forEach(total -> choices.forEach(points -> totals.add(total + points)));
        }
        lowest = low;
        highest = high;
    }

    List<Card.Risk> groups() {
        List<Card.Risk> each = totals.stream().map(score -> group(score, score)).toList();
        if (!each.isEmpty() && tiers(each).size() == 1) {
            return each;
        }
        int cutOff = card.cutOff();
        boolean reached = cutOff > lowest && cutOff <= highest;
        long low = Math.min(quantile(TAIL, lowest), reached ? cutOff - 1 : highest);
        long high = Math.max(quantile(1 - TAIL, highest), reached ? cutOff : lowest);
        double perPoint = card.odds().logitPerPoint();
        if (reached) {
            double reach = Math.ceil(Math.log(FARTHEST_ODDS) / perPoint);
            low = (long) Math.max((double) low, cutOff - reach);
            high = (long) Math.min((double) high, cutOff + reach);
        }
        List<Card.Risk> fine = List.of();
        for (long power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 3, 4, 5}) {
                long width = digit * power;
                if ((high - low) / width > 2 * MOST_GROUPS) {
                    continue;
                }
                List<Card.Risk> groups = groups(low, high, width, reached ? cutOff : 0);
                boolean coarse = (double) width * perPoint > COARSEST;
                if (tiers(groups).size() == 1) {
                    return coarse && !fine.isEmpty() ? fine : groups;
                }
                fine = tiers(groups).size() == 2 && (fine.isEmpty() || !coarse) ? groups : fine;
            }
        }
    }

    private List<Card.Risk> groups(long low, long high, long width, int anchor) {
        List<Card.Risk> groups = new ArrayList<>();
        int from = lowest;
        for (long next = low + width - Math.floorMod(low - anchor, width); next <= high; next += width) {
            groups.add(group(from, (int) next - 1));
            from = (int) next;
        }
        groups.add(group(from, highest));
        return groups;
    }

    /** The groups in runs that each fit across a page. */
    static List<List<Card.Risk>> tiers(List<Card.Risk> groups) {
        List<List<Card.Risk>> tiers = new ArrayList<>();
        int used = ROOM;
        for (Card.Risk group : groups) {
            int width = 2
                    + Math.max(
                            "<0.1%".length(),
                            Math.max(
                                    group.text().length(),
                                    Words.number(group.rows()).length()));
            if (used + width > ROOM) {
                tiers.add(new ArrayList<>());
                used = 0;
            }
            tiers.get(tiers.size() - 1).add(group);
            used += width;
        }
        return tiers;
    }

    private int quantile(double share, int unknown) {
        long all = counted.stream().mapToLong(score -> Words.sum(score.rows())).sum();
        long below = 0;
        for (Baseline.Score score : counted) {
            below += Words.sum(score.rows());
            if ((double) below >= share * (double) all) {
                return Math.max(lowest, Math.min(highest, score.score()));
            }
        }
        return unknown;
    }

    private Card.Risk group(int from, int to) {
        long rows = 0;
        long events = 0;
        double expected = 0;
        for (Baseline.Score score : counted) {
            if (score.score() >= from && score.score() <= to) {
                long cases = Words.sum(score.rows());
                rows += cases;
                events += score.rows().get(card.positive());
                expected += (double) cases * card.risk(score.score());
            }
        }
        return new Card.Risk(
                from,
                to,
                from == to ? Integer.toString(from) : from + (from < 0 ? " to " : "-") + to,
                rows > 0 ? expected / (double) rows : card.risk(from + (to - from) / 2),
                counted.isEmpty() ? Card.UNCOUNTED : rows,
                events);
    }
}
