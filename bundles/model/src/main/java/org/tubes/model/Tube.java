package org.tubes.model;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Definition 2 as a checklist: at least {@code atLeast} of the items. The items are the essential features, the centre
 * meets them all, and the radius is how many a point may fail.
 */
public record Tube(List<Condition> items, int atLeast) implements Serializable {
    public Tube {
        items = List.copyOf(items);
        if (atLeast < 0 || atLeast > items.size()) {
            throw new InputException("a tube cannot ask for at least " + atLeast + " of " + items.size() + " items");
        }
    }

    public int radius() {
        return items.size() - atLeast;
    }

    public Point centre() {
        return point(item -> true);
    }

    /** The point of a case in this tube's features, given which conditions the case meets. */
    public Point point(Predicate<Condition> met) {
        BitSet ones = new BitSet();
        for (int i = 0; i < items.size(); i++) {
            ones.set(i, met.test(items.get(i)));
        }
        return new Point(ones);
    }

    /** Formula (1), from the centre. */
    public int distance(Predicate<Condition> met) {
        return point(met).distance(centre(), IntStream.range(0, items.size()).toArray());
    }

    /** Inequality (2). */
    public boolean holds(Predicate<Condition> met) {
        return distance(met) <= radius();
    }
}
