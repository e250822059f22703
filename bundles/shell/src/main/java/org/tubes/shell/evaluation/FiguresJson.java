package org.tubes.shell.evaluation;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tubes.api.figures.Figures;
import org.tubes.api.figures.Validation;
import org.tubes.shell.json.Tree;

/** Figures for programs: the records as they are, with the most used parts lifted to the top. */
final class FiguresJson {
    private FiguresJson() {}

    static Tree of(String file, Figures figures) {
        Tree tree = new Tree()
                .with("file", file)
                .with(figures.confusion())
                .with("unlabelled", figures.unlabelled())
                .with("refusals", figures.refusals());
        // Null says that the bins are of each row's winner.
        figures.scores()
                .ifPresent(scores -> tree.with("calibration_of", Double.NaN).with(scores));
        figures.risk().ifPresent(tree::with);
        if (!figures.terms().isEmpty()) {
            tree.with("terms", figures.terms());
        }
        Map<String, Tree> groups = new LinkedHashMap<>();
        figures.by().forEach((name, group) -> {
            Tree own = new Tree().with(group.confusion()).with(group, "confusion", "risk");
            group.risk().ifPresent(risk -> own.with(risk, "positive", "higher_is_safer", "cut_offs", "decision_curve"));
            groups.put(name, own);
        });
        return groups.isEmpty() ? tree : tree.with("by", groups);
    }

    static Tree of(Validation validation) {
        Tree tree = sized(of(validation.file(), validation.figures()), validation.size())
                .with(validation.folding())
                .with(validation, "names", "folding", "figures", "size", "curve");
        return validation.curve().isEmpty()
                ? tree
                : tree.with(
                        "curve",
                        validation.curve().stream()
                                .map(point ->
                                        brief(new Tree().with("detail", point.detail()), point.figures(), point.size()))
                                .toList());
    }

    /** What it takes to set one way of learning beside others. */
    static Tree brief(Tree tree, Figures figures, Validation.Size size) {
        tree.with(figures.confusion(), "classes")
                .with("log_loss", Formats.logLoss(figures))
                .with("auc", Formats.auc(figures));
        figures.risk().ifPresent(risk -> tree.with("auc", risk.auc()));
        return sized(tree, size);
    }

    private static Tree sized(Tree tree, Validation.Size size) {
        return size.phiTerms() > 0 ? tree.with(size) : tree.with(size, "phi_terms");
    }
}
