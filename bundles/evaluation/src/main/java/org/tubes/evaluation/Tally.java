package org.tubes.evaluation;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tubes.api.Verdicts;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Spelling;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;

/**
 * Adds up verdicts, part by part, in memory that does not grow with the rows. The parts may come from different models,
 * as the folds of a cross-validation do: classes are matched by name.
 */
public final class Tally {
    private static final int MOST_SUBGROUPS = 1000;
    private static final int MOST_UNKNOWN_CLASSES = 1000;

    private final ClassNames classes = new ClassNames();
    private final Counts all = new Counts("");
    private final Map<String, Counts> subgroups = new HashMap<>();
    private final long[] refusals = new long[Verdict.Cause.values().length];
    private final ScoreTally scores = new ScoreTally();
    private long unlabelled;

    /** Adds one part; {@code labels} and {@code by}, which names each row's subgroup, have the verdicts' rows. */
    @SuppressWarnings("EnumOrdinal") // a counter for each cause, with no boxing per row
    public void add(Model model, Verdicts verdicts, TextColumn labels, Optional<TextColumn> by) {
        int[] ofAnswer = classes.ofModel(model.classes());
        int[] ofCode = classes.ofCodes(labels);
        if (classes.names().size() > ofAnswer.length + MOST_UNKNOWN_CLASSES) {
            throw new InputException("column '" + labels.name() + "' has over " + MOST_UNKNOWN_CLASSES
                    + " values that are not classes of the model; check that it holds the labels");
        }
        TextColumn groups = by.orElse(null);
        Counts[] ofGroup = new Counts[groups == null ? 0 : groups.values().size() + 1];
        for (int row = 0; row < verdicts.size(); row++) {
            int truth = ofCode[labels.codes().get(row)];
            if (truth == ClassNames.NONE) {
                unlabelled++;
                continue;
            }
            Verdict verdict = verdicts.get(row);
            int answer = verdict instanceof Verdict.Answer given ? ofAnswer[given.classIndex()] : -1;
            if (verdict instanceof Verdict.Refusal refusal) {
                refusals[refusal.cause().ordinal()]++;
            }
            all.add(truth, answer);
            if (groups != null) {
                int code = groups.codes().get(row);
                if (ofGroup[code] == null) {
                    ofGroup[code] = subgroup(groups, code);
                }
                ofGroup[code].add(truth, answer);
            }
            if (verdicts.scored()) {
                scores.add(verdicts, row, ofAnswer, truth);
            }
        }
    }

    /** The right answers so far. */
    public long correct() {
        return new Confusion(classes.names(), all.cells).correct();
    }

    /** The figures of all parts so far. */
    @SuppressWarnings("EnumOrdinal")
    public Figures figures() {
        List<String> names = classes.names();
        Map<Verdict.Cause, Long> causes = new EnumMap<>(Verdict.Cause.class);
        Arrays.stream(Verdict.Cause.values())
                .filter(cause -> refusals[cause.ordinal()] > 0)
                .forEach(cause -> causes.put(cause, refusals[cause.ordinal()]));
        Map<String, Confusion> groups = new TreeMap<>();
        subgroups.values().forEach(group -> groups.put(group.name, new Confusion(names, group.cells)));
        return new Figures(
                new Confusion(names, all.cells),
                Collections.unmodifiableMap(causes),
                scores.figures(names),
                Collections.unmodifiableMap(groups),
                unlabelled);
    }

    private Counts subgroup(TextColumn groups, int code) {
        String name = code == 0 ? "" : groups.values().get(code - 1).strip();
        Counts counts = subgroups.computeIfAbsent(Spelling.key(name, false), key -> new Counts(name));
        if (subgroups.size() > MOST_SUBGROUPS) {
            throw new InputException("column '" + groups.name() + "' has over " + MOST_SUBGROUPS
                    + " values, too many subgroups for --by; choose a column with a few");
        }
        return counts;
    }

    /** A confusion matrix that grows as classes appear. */
    private static final class Counts {
        private final String name;
        private long[][] cells = {};

        Counts(String name) {
            this.name = name;
        }

        void add(int truth, int answer) {
            if (truth >= cells.length) {
                int known = cells.length;
                cells = Arrays.copyOf(cells, truth + 1);
                Arrays.fill(cells, known, cells.length, new long[0]);
            }
            if (answer + 1 >= cells[truth].length) {
                cells[truth] = Arrays.copyOf(cells[truth], answer + 2);
            }
            cells[truth][answer + 1]++;
        }
    }
}
