package org.tubes.commands;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.api.figures.Evaluator;
import org.tubes.api.figures.Validation;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** The correction for optimism, through the Java API, against the truth of a simulation. */
class BootstrapTest {
    /** Invented rows with twelve columns, of which four bear on the class. */
    static Table simulated(Random random, int rows) {
        List<Column> columns = new ArrayList<>();
        double[] logits = new double[rows];
        for (int j = 0; j < 12; j++) {
            double[] cells = DoubleStream.generate(() -> Math.rint(10 * random.nextGaussian()))
                    .limit(rows)
                    .toArray();
            double slope = j < 4 ? 0.06 : 0;
            Arrays.setAll(logits, row -> logits[row] + slope * cells[row]);
            columns.add(NumberColumn.of("x" + j, ColumnType.NUMBER, cells));
        }
        columns.add(TextColumn.of(
                "class",
                Arrays.stream(logits)
                        .mapToObj(logit -> random.nextDouble() < 1 / (1 + Math.exp(1 - logit)) ? "yes" : "no")
                        .toList()));
        return new Table("simulated", rows, columns);
    }

    @Test
    void theCorrectedAucIsNearerTheTruthThanTheApparentOne() {
        Tubes tubes = Tubes.create();
        Options options = Options.label("class");
        Random random = new Random(1);
        Table population = simulated(random, 20_000);
        double apparent = 0;
        double corrected = 0;
        for (int run = 0; run < 10; run++) {
            Table table = simulated(random, 600);
            double truth = tubes.evaluator()
                    .test(tubes.train(table, options), population, options)
                    .risk()
                    .orElseThrow()
                    .auc()
                    .value();
            Validation.Corrected auc = tubes.evaluator()
                    .crossValidate(table, options.with(Evaluator.BOOTSTRAP, 10))
                    .bootstrap()
                    .orElseThrow()
                    .auc();
            apparent += Math.abs(auc.apparent() - truth);
            corrected += Math.abs(auc.corrected() - truth);
        }
        assertTrue(corrected < apparent, corrected + " against " + apparent);
    }
}
