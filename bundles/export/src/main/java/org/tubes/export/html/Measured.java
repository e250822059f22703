package org.tubes.export.html;

import java.util.List;
import org.tubes.api.Exporter;
import org.tubes.api.figures.Figures;
import org.tubes.evaluation.ClassNames;
import org.tubes.evaluation.Measurement;
import org.tubes.model.Condition;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Rule;

/**
 * What one pass over a labelled file adds up to.
 *
 * @param tubes for each tube, its rows by the number of items met and then by the model's classes
 */
record Measured(String name, Figures figures, List<long[][]> tubes) {
    static Measured of(Model model, Exporter.Labelled data) {
        Measurement tally = new Measurement(model);
        ClassNames classes = new ClassNames();
        int known = classes.ofModel(model.classes()).length;
        List<? extends Rule> rules = model.decision().rules();
        List<long[][]> tubes = rules.stream()
                .map(rule -> new long[rule.tube().items().size() + 1][known])
                .toList();
        data.forEach(part -> {
            tally.add(part.table(), part.labels(), part.verdicts());
            int[] ofCode = classes.ofCodes(part.labels());
            for (int tube = 0; tube < rules.size(); tube++) {
                int[] met = met(rules.get(tube), part);
                for (int row = 0; row < met.length; row++) {
                    int truth = ofCode[part.labels().codes().get(row)];
                    if (truth != ClassNames.NONE && truth < known) {
                        tubes.get(tube)[met[row]][truth]++;
                    }
                }
            }
        });
        Figures figures = tally.figures();
        if (figures.confusion().rows() == 0) {
            throw new InputException(data.name() + " has no row with a label; give --data a labelled file");
        }
        return new Measured(data.name(), figures, tubes);
    }

    private static int[] met(Rule rule, Exporter.Part part) {
        int[] met = new int[part.table().rows()];
        for (Condition item : rule.tube().items()) {
            long[] bits = part.table().meeting(item);
            for (int row = 0; row < met.length; row++) {
                met[row] += (int) (bits[row >>> 6] >>> row) & 1;
            }
        }
        return met;
    }
}
