package org.tubes.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tubes.model.Band;
import org.tubes.model.Bands;
import org.tubes.model.ColumnType;
import org.tubes.model.Comparison;
import org.tubes.model.Condition.Cut;
import org.tubes.model.Field;
import org.tubes.model.Spelling;

/**
 * The lines of a table in a file. A range states only where it starts, so moving a cut is one edit and ranges cannot
 * overlap or leave a hole.
 */
final class BandsJson {
    private static final List<String> KINDS = List.of("from", "above", "code", "values", "other");
    private static final String MISSING = "missing";

    private final Vocabulary vocabulary;
    private final Field field;
    private final List<Cut> cuts = new ArrayList<>();
    private final Set<Object> named = new HashSet<>();
    private final List<Node> ranges = new ArrayList<>();
    /** The codes or the groups of categories, which follow any ranges. */
    private final Map<Node, Band> rest = new LinkedHashMap<>();

    private @Nullable Node gap;

    /** A column's bands, and the entry of the file that gave each line. */
    record Read(Bands bands, List<Node> lines) {}

    private BandsJson(Vocabulary vocabulary, Field field) {
        this.vocabulary = vocabulary;
        this.field = field;
    }

    /** One object for each line, to which the caller adds its points or rows. */
    static List<Map<String, Object>> write(Bands bands) {
        List<Map<String, Object>> lines = new ArrayList<>();
        for (Band band : bands.lines()) {
            Map<String, Object> line = new LinkedHashMap<>();
            if (band instanceof Band.Range range && range.from() != null) {
                Cut cut = range.from();
                line.put(cut.comparison() == Comparison.GREATER ? "above" : "from", value(cut));
            } else if (band instanceof Band.Special special) {
                line.put("code", special.code());
            } else if (band instanceof Band.Categories group) {
                line.put("values", group.values());
            } else if (band instanceof Band.Others) {
                line.put("other", true);
            }
            if (lines.size() == bands.missingLine()) {
                boolean lowest = band instanceof Band.Range range && range.from() == null;
                line.putAll(lowest ? ModelWriter.object("lowest", true, MISSING, true) : Map.of(MISSING, true));
            } else if (line.isEmpty()) {
                line.put("lowest", true);
            }
            lines.add(line);
        }
        return lines;
    }

    static Object value(Cut cut) {
        return cut.date() ? cut.valueText() : (Object) cut.value();
    }

    /** Reads an object with a "column" and its "bands", whose lines may also have the keys {@code more}. */
    static Read read(Node table, Vocabulary vocabulary, String... more) {
        List<Node> lines = table.get("bands").list();
        String[] keys = Stream.of(List.of("lowest"), KINDS, List.of(MISSING), List.of(more))
                .flatMap(List::stream)
                .toArray(String[]::new);
        lines.forEach(line -> line.only(keys));
        BandsJson reader =
                new BandsJson(vocabulary, vocabulary.field(table.get("column").text(), likelyType(lines)));
        lines.forEach(reader::add);
        return reader.finish(table.get("bands"));
    }

    private static ColumnType likelyType(List<Node> lines) {
        for (Node line : lines) {
            if (line.has("values") || line.has("other")) {
                return ColumnType.TEXT;
            }
            Optional<Node> start = line.find("from").or(() -> line.find("above"));
            if (start.isPresent()) {
                return start.get().isText() ? ColumnType.DATE : ColumnType.NUMBER;
            }
        }
        return ColumnType.NUMBER;
    }

    private void add(Node line) {
        List<String> kinds = Stream.concat(
                        Stream.of("lowest").filter(line::flag), KINDS.stream().filter(line::has))
                .toList();
        boolean missing = line.flag(MISSING);
        if (kinds.size() > 1 || (kinds.isEmpty() && !missing)) {
            throw line.fault("a band needs exactly one of \"lowest\", \"" + String.join("\", \"", KINDS)
                    + "\", or \"missing\" alone; a range ends where the next one starts");
        }
        if (missing && gap != null) {
            throw line.fault("two bands of '" + field.name() + "' take missing values");
        }
        gap = missing ? line : gap;
        for (String kind : kinds) {
            boolean text = field.type() == ColumnType.TEXT;
            if (text != (kind.equals("values") || kind.equals("other"))) {
                throw line.fault("column '" + field.name() + "' holds "
                        + (text
                                ? "text, so its bands take \"values\" or \"other\""
                                : "numbers or dates, so its bands take \"lowest\", \"from\", \"above\" or \"code\""));
            }
            switch (kind) {
                case "values" -> rest.put(line, categories(line.get(kind)));
                case "other" -> once(line, line.flag(kind) ? new Band.Others() : null, "\"other\"");
                case "code" -> once(line, new Band.Special(line.get(kind).finite()), "this code");
                default -> range(line, kind);
            }
        }
    }

    private void once(Node line, @Nullable Band band, String what) {
        if (band == null || !named.add(band)) {
            throw line.fault("the table of '" + field.name() + "' must have " + what + " on exactly one band");
        }
        rest.put(line, band);
    }

    private Band categories(Node list) {
        List<String> values = list.list().stream()
                .map(value -> vocabulary.category(value, field))
                .toList();
        if (values.isEmpty()) {
            throw list.fault("\"values\" needs at least one category");
        }
        for (String value : values) {
            if (!named.add(Spelling.key(value, field.exactCase()))) {
                throw list.fault("the bands of '" + field.name() + "' overlap: '" + value + "' is named twice");
            }
        }
        return new Band.Categories(values);
    }

    private void range(Node line, String kind) {
        if (ranges.isEmpty() != kind.equals("lowest")) {
            throw line.fault("the first range of '" + field.name() + "', and no other, must be {\"lowest\": true}");
        }
        ranges.add(line);
        if (!kind.equals("lowest")) {
            Node start = line.get(kind);
            boolean date = field.type() == ColumnType.DATE;
            Comparison comparison = kind.equals("from") ? Comparison.AT_LEAST : Comparison.GREATER;
            Cut cut = new Cut(field.name(), comparison, date ? start.date() : start.finite(), date);
            if (!cuts.isEmpty() && Bands.ASCENDING.compare(cuts.get(cuts.size() - 1), cut) >= 0) {
                throw line.fault("the bands of '" + field.name() + "' overlap: this one starts at " + cut.valueText()
                        + ", and the one before it at "
                        + cuts.get(cuts.size() - 1).valueText()
                        + "; list them from low to high");
            }
            cuts.add(cut);
        }
    }

    private Read finish(Node place) {
        boolean text = field.type() == ColumnType.TEXT;
        if (text ? !named.contains(new Band.Others()) : ranges.isEmpty()) {
            throw place.fault("the table of '" + field.name() + "' needs a band "
                    + (text ? "{\"other\": true} for the categories that it does not name" : "{\"lowest\": true}"));
        }
        List<Band> bands = new ArrayList<>(text ? List.of() : Band.Range.between(cuts));
        bands.addAll(rest.values());
        List<Node> lines = new ArrayList<>(ranges);
        lines.addAll(rest.keySet());
        if (gap != null && !lines.contains(gap)) {
            bands.add(new Band.Missing());
            lines.add(gap);
        }
        return new Read(new Bands(field.name(), bands, lines.indexOf(gap), field.exactCase()), lines);
    }
}
