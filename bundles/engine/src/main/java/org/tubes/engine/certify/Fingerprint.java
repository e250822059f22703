package org.tubes.engine.certify;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tubes.api.Explanation;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.Rule;

/** Recognizes a model's own training file by the counts that the model keeps of it. */
final class Fingerprint {
    private final Model model;
    private final Verdicts verdicts;
    private final int[] rows;
    private final int[] truths;

    /** {@code truths} has the class of each of the labelled {@code rows}. */
    Fingerprint(Model model, Verdicts verdicts, int[] rows, int[] truths) {
        this.model = model;
        this.verdicts = verdicts;
        this.rows = rows;
        this.truths = truths;
    }

    boolean ofTrainingRows() {
        if (Arrays.stream(truths).anyMatch(truth -> truth >= model.classes().size())) {
            return false;
        }
        Options options = new Options(model.provenance().options());
        if (matches(i -> true)) {
            return true;
        }
        if (!options.has(Option.MAX_ERROR)) {
            return false;
        }
        Split split = HoldOut.split(
                counts(i -> true), options, options.get(Option.SEED).orElse(1L));
        return matches(i -> !split.holdsOut(i));
    }

    private boolean matches(IntPredicate learned) {
        if (!counts(learned).equals(model.provenance().classRows())) {
            return false;
        }
        List<? extends Rule> rules = model.decision().rules();
        long[][] held = new long[rules.size()][model.classes().size()];
        IntStream.range(0, rows.length).filter(learned).forEach(i -> {
            List<Explanation.Match> tubes = verdicts.explain(rows[i]).tubes();
            for (int t = 0; t < held.length; t++) {
                held[t][truths[i]] += tubes.get(t).holds() ? 1 : 0;
            }
        });
        // Two halves of a stratified split have equal class counts, so some tube must agree too.
        int[] counted = IntStream.range(0, held.length)
                .filter(t -> !rules.get(t).held().isEmpty())
                .toArray();
        return counted.length > 0
                && Arrays.stream(counted)
                        .allMatch(t -> Arrays.stream(held[t])
                                .boxed()
                                .toList()
                                .equals(rules.get(t).held()));
    }

    private List<Long> counts(IntPredicate learned) {
        long[] counts = new long[model.classes().size()];
        IntStream.range(0, rows.length).filter(learned).forEach(i -> counts[truths[i]]++);
        return Arrays.stream(counts).boxed().toList();
    }
}
