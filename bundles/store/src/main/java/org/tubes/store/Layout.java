package org.tubes.store;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tubes.model.Numbers;
import org.tubes.support.Text;

/** Lays out a tree of maps, lists and scalars as JSON, with one item, step or term on each line so that diffs are small. */
final class Layout {
    /** The keys whose values get a line for each member. Any other value stays on one line. */
    private static final Set<String> SPREAD = Set.of(
            "tubes",
            "items",
            "steps",
            "phi",
            "terms",
            "guarantee",
            "gates",
            "columns",
            "provenance",
            "options",
            "tables",
            "bands",
            "gaps",
            "baseline",
            "scores",
            "names");

    private final StringBuilder text = new StringBuilder();

    private Layout() {}

    static String of(Map<String, Object> tree) {
        Layout layout = new Layout();
        layout.spread("", tree, "\n");
        return layout.text.append('\n').toString();
    }

    private void spread(String key, Object container, String newLine) {
        String inner = newLine + "  ";
        boolean object = container instanceof Map;
        Collection<?> members = object ? ((Map<?, ?>) container).entrySet() : (List<?>) container;
        text.append(object ? '{' : '[');
        String separator = "";
        for (Object member : members) {
            text.append(separator).append(inner);
            separator = ",";
            if (member instanceof Map.Entry<?, ?> entry
                    && SPREAD.contains(entry.getKey().toString())
                    && (entry.getValue() instanceof Map || entry.getValue() instanceof List)) {
                inline(entry.getKey());
                text.append(": ");
                spread(entry.getKey().toString(), entry.getValue(), inner);
            } else if (!object
                    && member instanceof Map<?, ?> part
                    && (key.equals("tubes") || part.containsKey("bands"))) {
                spread("", member, inner);
            } else {
                inline(member);
            }
        }
        text.append(members.isEmpty() ? "" : newLine).append(object ? '}' : ']');
    }

    private void inline(Object value) {
        if (value instanceof Map.Entry<?, ?> entry) {
            inline(entry.getKey());
            text.append(": ");
            inline(entry.getValue());
        } else if (value instanceof Map<?, ?> members) {
            join('{', members.entrySet(), '}');
        } else if (value instanceof List<?> elements) {
            join('[', elements, ']');
        } else if (value instanceof String string) {
            quote(string);
        } else {
            // The JDK's own text for a double differs between versions.
            text.append(value instanceof Double number ? Numbers.text(number) : value.toString());
        }
    }

    private void join(char open, Collection<?> members, char close) {
        text.append(open);
        String separator = "";
        for (Object member : members) {
            text.append(separator);
            separator = ", ";
            inline(member);
        }
        text.append(close);
    }

    private void quote(String string) {
        text.append('"');
        new String(JsonStringEncoder.getInstance().quoteAsString(string))
                .codePoints()
                .forEach(c -> {
                    // Half of a surrogate pair has no UTF-8 form.
                    if (Character.isBmpCodePoint(c) && (Text.acts((char) c) || Character.isSurrogate((char) c))) {
                        text.append("\\u").append(HexFormat.of().toHexDigits((char) c));
                    } else {
                        text.appendCodePoint(c);
                    }
                });
        text.append('"');
    }
}
