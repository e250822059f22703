package org.tubes.export.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.tubes.export.sql.Scoring.Layer;
import org.tubes.export.sql.Scoring.Value;

/** Collects the layers of a {@link Scoring}, and gives out names that clash with nothing. */
final class Layers {
    private static final int LONGEST_STEM = 40;

    private final String prefix;
    private final Set<String> taken = new HashSet<>();
    private final List<Layer> layers = new ArrayList<>();
    private final List<Value> pending = new ArrayList<>();
    private final Set<String> live = new LinkedHashSet<>();

    Layers(String prefix, Collection<String> taken) {
        this.prefix = prefix;
        taken.forEach(name -> this.taken.add(name.toLowerCase(Locale.ROOT)));
    }

    /** Adds a value to the open layer, and returns its name. */
    String define(String stem, String sql, String comment) {
        String name = fresh(stem);
        pending.add(new Value(name, sql, comment));
        return name;
    }

    /** Ends the open layer, if it has values. Nothing after it reads the values in {@code spent}. */
    void close(String stem, Collection<String> spent) {
        spent.forEach(live::remove);
        if (!pending.isEmpty()) {
            layers.add(new Layer(fresh(stem), pending, List.copyOf(live)));
            pending.forEach(value -> live.add(value.name()));
            pending.clear();
        }
    }

    List<Layer> all() {
        return layers;
    }

    private String fresh(String stem) {
        String plain = stem.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
        String first = prefix + plain.substring(0, Math.min(plain.length(), LONGEST_STEM));
        String name = first;
        for (int copy = 2; !taken.add(name); copy++) {
            name = first + "_" + copy;
        }
        return name;
    }
}
