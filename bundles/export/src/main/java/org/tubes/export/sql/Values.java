package org.tubes.export.sql;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tubes.export.sql.Scoring.Layer;
import org.tubes.export.sql.Scoring.Value;

/** The working values of a query. It names them apart from all else, and sorts them into layers by what reads what. */
final class Values {
    private static final int LONGEST_STEM = 40;
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Defined> defined = new LinkedHashMap<>();

    /**
     * @param reads the earlier values that it names, as often as it does
     * @param expanded the length of its text if each of those were written out in its place
     */
    private record Defined(Value value, List<String> reads, double expanded) {}

    Values(Collection<String> taken) {
        taken.forEach(name -> this.taken.add(name.toLowerCase(Locale.ROOT)));
    }

    String define(String subject, String role, String sql) {
        return define(subject, role, sql, "");
    }

    /** Adds a value and returns its name, such as {@code age__points}. Few of a table's own have two underscores. */
    String define(String subject, String role, String sql, String comment) {
        String plain = Normalizer.normalize(subject.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        String stem = plain.isEmpty() || Character.isDigit(plain.charAt(0)) ? "x" + plain : plain;
        String first = stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "__" + role;
        String name = first;
        for (int copy = 2; !taken.add(name); copy++) {
            name = first + "_" + copy;
        }
        defined.put(name, new Defined(new Value(name, sql, comment), reads(sql), expanded(sql)));
        return name;
    }

    /** The length of an expression if every value were written out where it is read, as some planners do. */
    double expanded(String sql) {
        return sql.length()
                + reads(sql).stream().mapToDouble(name -> get(name).expanded()).sum();
    }

    /** The values that these expressions need, each in the last layer that comes before all its readers. */
    List<Layer> layers(List<String> results) {
        // Depth counts back from the results, whose own is 0.
        Map<String, Integer> depth = new HashMap<>();
        Map<String, Integer> lastRead = new HashMap<>();
        results.stream().flatMap(sql -> reads(sql).stream()).forEach(name -> {
            depth.put(name, 1);
            lastRead.put(name, 0);
        });
        List<String> names = new ArrayList<>(defined.keySet());
        for (int i = names.size() - 1; i >= 0; i--) {
            Integer own = depth.get(names.get(i));
            if (own != null) {
                for (String read : get(names.get(i)).reads()) {
                    depth.merge(read, own + 1, Math::max);
                    lastRead.merge(read, own, Math::min);
                }
            }
        }
        List<Layer> layers = new ArrayList<>();
        for (int at = depth.values().stream().reduce(0, Math::max); at > 0; at--) {
            List<Value> values = new ArrayList<>();
            List<String> carried = new ArrayList<>();
            for (String name : names) {
                if (depth.getOrDefault(name, 0) == at) {
                    values.add(get(name).value());
                } else if (depth.getOrDefault(name, 0) > at && lastRead.getOrDefault(name, at) < at) {
                    carried.add(name);
                }
            }
            layers.add(new Layer(values, carried));
        }
        return layers;
    }

    /** A name inside a literal counts too, which at worst computes a value sooner than it is needed. */
    private List<String> reads(String sql) {
        return WORD.matcher(sql)
                .results()
                .map(MatchResult::group)
                .filter(defined::containsKey)
                .toList();
    }

    private Defined get(String name) {
        return Objects.requireNonNull(defined.get(name));
    }
}
