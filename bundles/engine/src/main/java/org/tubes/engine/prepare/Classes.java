package org.tubes.engine.prepare;

import static org.tubes.support.ColumnNames.quoted;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tubes.api.Listener;
import org.tubes.evaluation.ClassNames;
import org.tubes.model.InputException;
import org.tubes.support.Limits;

/** The classes of a label column, the commonest first and then by name. */
public final class Classes {
    /** Short words whose letter case means nothing, unlike that of the genotypes AA and Aa or the letters A and a. */
    private static final Set<String> SHORT_WORDS = Set.of("y", "n", "t", "f", "m", "no", "ok", "on", "up", "ja", "si");

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:[0-9]{1,40}(?:\\.[0-9]{0,40})?|\\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,3})?");
    private static final int NAMED_NUMBERS = 5;

    private final List<String> names = new ArrayList<>();
    private final int[] classOfSpelling;

    private record Group(String name, long rows, List<Integer> spellings) {}

    /**
     * Merges spellings such as {@code Yes}, {@code yes} and {@code yes.}, with a note.
     *
     * @param rows the rows of each spelling; one with none is dropped
     * @throws InputException unless there are from two to {@link Limits#CLASSES} classes
     */
    public Classes(String table, String label, List<String> spellings, long[] rows, Listener listener) {
        String place = table + ", column " + quoted(label) + ": ";
        if (Arrays.stream(rows).filter(count -> count > 0).count() > 10L * Limits.CLASSES) {
            throw Limits.tooManyClasses(table, label);
        }
        Map<String, List<Integer>> loose = group(spellings, rows, false);
        boolean exactCase = loose.entrySet().stream().anyMatch(e -> caseMatters(e.getKey(), e.getValue(), rows));
        List<Group> groups = new ArrayList<>();
        for (List<Integer> group : (exactCase ? group(spellings, rows, true) : loose).values()) {
            long total = group.stream().mapToLong(i -> rows[i]).sum();
            groups.add(new Group(Categories.commonest(group, spellings, rows), total, group));
        }
        groups.sort((a, b) -> a.rows() == b.rows() ? a.name().compareTo(b.name()) : Long.compare(b.rows(), a.rows()));
        if (groups.size() > Limits.CLASSES) {
            throw Limits.tooManyClasses(table, label);
        }
        check(place, groups);
        classOfSpelling = new int[spellings.size()];
        Arrays.fill(classOfSpelling, -1);
        for (Group group : groups) {
            for (int i : group.spellings()) {
                classOfSpelling[i] = names.size();
                if (!spellings.get(i).strip().equals(group.name())) {
                    listener.note(place + "took " + quoted(spellings.get(i)) + " as the class " + quoted(group.name()));
                }
            }
            names.add(group.name());
        }
        noteEqualNumbers(place, names, listener);
    }

    /** 1 and 1.0 may be two codes, but more often they are one class that two programs wrote. */
    private static void noteEqualNumbers(String place, List<String> names, Listener listener) {
        Map<BigDecimal, List<String>> byValue = new TreeMap<>();
        for (String name : names) {
            if (NUMBER.matcher(name).matches()) {
                byValue.computeIfAbsent(new BigDecimal(name), unseen -> new ArrayList<>())
                        .add(quoted(name));
            }
        }
        List<String> equal = byValue.values().stream()
                .filter(spellings -> spellings.size() > 1)
                .map(spellings -> String.join(" = ", spellings))
                .toList();
        if (!equal.isEmpty()) {
            listener.note(place + "kept classes apart that are equal as numbers ("
                    + String.join(", ", equal.subList(0, Math.min(NAMED_NUMBERS, equal.size())))
                    + (equal.size() > NAMED_NUMBERS ? ", and more" : "") + "); write them alike if they mean the same");
        }
    }

    public List<String> names() {
        return List.copyOf(names);
    }

    /** The class of the spelling at this index, or -1 if it is blank or has no rows. */
    public int of(int spelling) {
        return classOfSpelling[spelling];
    }

    private static Map<String, List<Integer>> group(List<String> spellings, long[] rows, boolean exactCase) {
        Map<String, List<Integer>> groups = new TreeMap<>();
        for (int i = 0; i < spellings.size(); i++) {
            if (rows[i] > 0 && !spellings.get(i).isBlank()) {
                String key = ClassNames.key(spellings.get(i), exactCase);
                groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(i);
            }
        }
        return groups;
    }

    /** Whether a name of one or two letters has a second spelling that is too common to be a slip. */
    private static boolean caseMatters(String key, List<Integer> group, long[] rows) {
        long[] counts = group.stream().mapToLong(i -> rows[i]).sorted().toArray();
        return key.length() <= 2
                && !SHORT_WORDS.contains(key)
                && counts.length > 1
                && 10 * counts[counts.length - 2] >= counts[counts.length - 1];
    }

    private static void check(String place, List<Group> groups) {
        if (groups.isEmpty()) {
            throw new InputException(place + "no row has a class, so there is nothing to learn from");
        }
        if (groups.size() == 1) {
            throw new InputException(place + "every row has the class "
                    + quoted(groups.get(0).name()) + "; learning needs rows of at least two classes");
        }
    }
}
