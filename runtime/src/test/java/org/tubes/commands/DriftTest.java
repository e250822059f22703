package org.tubes.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tubes.commands.EvaluationTest.number;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The command drift. */
class DriftTest extends InFolder {
    /** Invented rows whose class depends on all three columns; {@code shift} is added to x. */
    private static String table(int seed, int rows, double shift, boolean labelled) {
        Random random = new Random(seed);
        StringBuilder csv = new StringBuilder(labelled ? "x,y,kind,class\n" : "x,y,kind\n");
        for (int row = 0; row < rows; row++) {
            double x = random.nextGaussian() + shift;
            double y = random.nextGaussian();
            int kind = random.nextInt(3);
            csv.append(String.format(Locale.ROOT, "%.2f,%.2f,k%d", x, y, kind));
            csv.append(!labelled ? "\n" : x + y + kind + random.nextGaussian() / 2 > 1.2 ? ",yes\n" : ",no\n");
        }
        return csv.toString();
    }

    private static String column(String json, String name) {
        return json.substring(json.indexOf("\"" + name + "\":{\"psi\""));
    }

    @Test
    void isNoneOnTheTrainingFileAndNamesTheColumnThatMoved() throws IOException {
        write("train.csv", table(1, 1500, 0, true));
        write("same.csv", table(2, 1500, 0, false));
        write("moved.csv", table(3, 1500, 1.5, false));
        for (String method : List.of("scorecard", "checklist", "pure", "impure")) {
            run("train train.csv --label class --out m.json --max-items 4 --method " + method);
            String own = run("drift m.json train.csv --json");
            assertEquals(0, number(own, "score_psi"), 1e-12, method);
            assertEquals(0, number(own, "psi"), 1e-12, method);
            assertTrue(run("drift m.json same.csv").contains("No column has shifted."), method);
            assertTrue(run("drift m.json moved.csv").contains("Shifted: x."), method);
        }
    }

    @Test
    void listsNewGapsAndCategoriesAndIsCalmAboutAFewRows() throws IOException {
        write("train.csv", table(1, 1500, 0, true));
        run("train train.csv --label class --out m.json");
        write("new.csv", table(2, 200, 0, false) + ",0.5,k1\n".repeat(3) + "0.1,0.5,k9\n".repeat(50) + "0.1,0.5,K2\n");
        String json = run("drift m.json new.csv --json");
        assertEquals(3, number(column(json, "x"), "new_gaps"));
        assertTrue(column(json, "kind").contains("\"new_categories\":{\"k9\":50}"), json);
        write("few.csv", table(4, 8, 0, false));
        assertTrue(run("drift m.json few.csv").contains("No column has shifted."));
        write("none.csv", "x,y,kind\n");
        assertRefused("drift m.json none.csv", "no rows");
    }
}
