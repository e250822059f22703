package org.tubes.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * The checksums that tell an edited file from the one that was saved. They cover values, not layout or key order, and
 * are part of the format: a change here would mark every saved model as edited. They are no signature.
 */
final class Check {
    static final String KEY = "check";

    /** Objects under these keys have users' names for keys, which are never skipped. */
    private static final Set<String> BY_CLASS = Set.of(
            "start",
            "points",
            "held",
            "weights",
            "offsets",
            "gates",
            "class_rows",
            "options",
            "rows",
            "average",
            "costs",
            "special_codes");

    private final CRC32 sum = new CRC32();
    private final Set<String> skipped;

    private Check(Set<String> skipped) {
        this.skipped = skipped;
    }

    /** Takes a tree of {@link Node}, or of plain maps, lists and scalars. */
    static String ofModel(Object tree) {
        return new Check(Set.of(KEY, Node.NOTE, NamesJson.KEY)).of(tree);
    }

    /** The counts of a tube or a table stay true when only its points change. */
    static String ofPart(Object tree) {
        return new Check(Set.of(KEY, Node.NOTE, "points", "average")).of(tree);
    }

    static boolean holdsForModel(Node root) {
        return holds(root, ofModel(root));
    }

    static boolean holdsForPart(Node part) {
        return holds(part, ofPart(part));
    }

    private static boolean holds(Node node, String expected) {
        return node.find(KEY).filter(check -> check.text().equals(expected)).isPresent();
    }

    private String of(Object tree) {
        add(tree, false);
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    private void add(Object tree, boolean byClass) {
        Object value = tree instanceof Node node ? node.content() : tree;
        if (value instanceof Map<?, ?> members) {
            sum.update('{');
            new TreeMap<>(members).forEach((key, member) -> {
                if (byClass || !skipped.contains(key.toString())) {
                    add(key, false);
                    add(member, !byClass && BY_CLASS.contains(key.toString()));
                }
            });
            sum.update('}');
        } else if (value instanceof List<?> elements) {
            sum.update('[');
            elements.forEach(element -> add(element, false));
            sum.update(']');
        } else if (value instanceof Number number) {
            sum.update('#');
            sum.update(ByteBuffer.allocate(Double.BYTES)
                    .putDouble(number.doubleValue() + 0.0)
                    .array());
        } else {
            sum.update(value instanceof String ? '"' : '!');
            sum.update(value.toString().getBytes(StandardCharsets.UTF_8));
            sum.update(0xFF);
        }
    }
}
