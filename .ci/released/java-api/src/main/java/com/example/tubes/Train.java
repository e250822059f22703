package com.example.tubes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.api.Verdicts;
import org.tubes.model.ColumnType;
import org.tubes.model.Model;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;

/** Builds a table of invented loans, learns a scorecard, tries it on other rows, and saves it as model.json. */
public final class Train {
    private Train() {}

    public static void main(String[] arguments) {
        Tubes tubes = Tubes.create().reportingTo(System.err::println);
        Options options = Options.label("outcome").with(Option.MAX_TUBES, 3);

        // For a file: tubes.read(Path.of("loans.csv"), options)
        Model model = tubes.train(invent(2000, 1), options);
        System.out.println(tubes.show(model));

        Table fresh = invent(500, 2);
        Verdicts verdicts = tubes.predict(model, fresh);
        TextColumn truth = fresh.column("outcome").asText();
        int right = 0;
        for (int row = 0; row < verdicts.size(); row++) {
            if (verdicts.get(row) instanceof Verdict.Answer answer
                    && answer.label().equals(truth.get(row))) {
                right++;
            }
        }
        System.out.println(right + " of " + fresh.rows() + " new rows are right");

        tubes.save(model, Path.of("model.json"));
    }

    /** A loan defaults when it has at least two of three marks. */
    private static Table invent(int rows, long seed) {
        Random random = new Random(seed);
        double[] income = new double[rows];
        double[] late = new double[rows];
        List<String> home = new ArrayList<>();
        List<String> outcome = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            income[row] = 1000 * random.nextInt(15, 90);
            late[row] = random.nextInt(4);
            boolean rents = random.nextInt(3) == 0;
            int marks = (income[row] < 35_000 ? 1 : 0) + (late[row] > 1 ? 1 : 0) + (rents ? 1 : 0);
            home.add(rents ? "rent" : "own");
            outcome.add(marks >= 2 ? "default" : "repaid");
        }
        return Table.of(
                NumberColumn.of("income", ColumnType.NUMBER, income),
                NumberColumn.of("late_payments", ColumnType.NUMBER, late),
                TextColumn.of("home", home),
                TextColumn.of("outcome", outcome));
    }
}
