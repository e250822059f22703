package org.tubes.evaluation;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tubes.model.Spelling;
import org.tubes.model.TextColumn;

/** Numbers the classes of models and of labelled rows alike. Letter case counts only where a model makes it count. */
public final class ClassNames {
    /** Stands for the class of a row with no label. */
    public static final int NONE = -1;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> folded = new HashMap<>();

    /** Equal for spellings of one class, such as {@code Yes}, {@code yes} and {@code yes.}. */
    public static String key(String name, boolean exactCase) {
        String key = Spelling.key(Normalizer.normalize(name, Normalizer.Form.NFKC), exactCase);
        return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
    }

    /** The number of each of a model's classes; those of the first model are numbered in order from 0. */
    public int[] ofModel(List<String> classes) {
        boolean exactCase = classes.stream().map(c -> key(c, false)).distinct().count() < classes.size();
        return classes.stream().mapToInt(name -> number(name, exactCase)).toArray();
    }

    /** The class number of each code of the column, and {@link #NONE} for the codes that no row has. */
    public int[] ofCodes(TextColumn labels) {
        boolean[] used = new boolean[labels.values().size() + 1];
        for (int row = 0; row < labels.size(); row++) {
            used[labels.codes().get(row)] = true;
        }
        int[] numbers = new int[used.length];
        for (int code = 0; code < used.length; code++) {
            numbers[code] = code > 0 && used[code] ? number(labels.values().get(code - 1), false) : NONE;
        }
        return numbers;
    }

    public List<String> names() {
        return List.copyOf(names);
    }

    private int number(String name, boolean exactCase) {
        Integer known = exact.get(key(name, true));
        if (known == null && !exactCase) {
            known = folded.get(key(name, false));
        }
        if (known != null) {
            return known;
        }
        exact.put(key(name, true), names.size());
        folded.putIfAbsent(key(name, false), names.size());
        names.add(name.strip());
        return names.size() - 1;
    }
}
