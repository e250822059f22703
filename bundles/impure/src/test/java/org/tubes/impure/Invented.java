package org.tubes.impure;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.api.Verdicts;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Model;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.model.Verdict;

/** Seeded tables for the tests. */
final class Invented {
    static final Tubes TUBES = Tubes.create();

    private Invented() {}

    static Options method(String name) {
        return Options.label("class").with(Option.METHOD, name);
    }

    /** Inside "at least 3 of x0 to x4" the class leans on x5 to x20 one way, and outside it the other way. */
    static Table twoLaws(int rows, int seed) {
        Random random = new Random(seed);
        double[][] cells = new double[24][rows];
        List<String> labels = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            boolean yes = random.nextBoolean();
            double met = 0;
            for (int l = 0; l < cells.length; l++) {
                double lean = l < 5 || l > 20 ? 0 : (met >= 3) == yes ? 0.2 : -0.2;
                cells[l][row] = random.nextDouble() < 0.5 + (l % 2 == 0 ? lean : -lean) ? 1 : 0;
                met += l < 5 ? cells[l][row] : 0;
            }
            labels.add(yes ? "yes" : "no");
        }
        Stream<Column> features =
                IntStream.range(0, cells.length).mapToObj(l -> NumberColumn.of("x" + l, ColumnType.NUMBER, cells[l]));
        return Table.of(Stream.concat(features, Stream.of(TextColumn.of("class", labels)))
                .toArray(Column[]::new));
    }

    /** Three classes from numbers with gaps and a category, with a little noise, and an idle column. */
    static Table mixed(int rows, int seed) {
        Random random = new Random(seed);
        double[] a = random.doubles(rows)
                .map(x -> x < 0.05 ? Double.NaN : Math.rint(100 * x))
                .toArray();
        double[] b = random.doubles(rows).map(x -> Math.rint(100 * x)).toArray();
        List<String> colours = random.ints(rows, 0, 4)
                .mapToObj(List.of("red", "green", "blue", "grey")::get)
                .toList();
        List<String> labels = IntStream.range(0, rows)
                .mapToObj(row -> random.nextInt(50) == 0
                        ? "low"
                        : a[row] + b[row] > 130 ? "high" : colours.get(row).equals("red") ? "mid" : "low")
                .toList();
        return Table.of(
                NumberColumn.of("a", ColumnType.NUMBER, a),
                NumberColumn.of("b", ColumnType.NUMBER, b),
                TextColumn.of("colour", colours),
                NumberColumn.of(
                        "idle",
                        ColumnType.NUMBER,
                        random.doubles(rows).map(x -> Math.rint(20 * x) + 1).toArray()),
                TextColumn.of("class", labels));
    }

    static String label(Table table, int row) {
        return table.column("class").asText().get(row);
    }

    static double shareRight(Model model, Table table) {
        Verdicts verdicts = TUBES.predict(model, table);
        return IntStream.range(0, table.rows())
                        .filter(row -> verdicts.get(row) instanceof Verdict.Answer answer
                                && answer.label().equals(label(table, row)))
                        .count()
                / (double) table.rows();
    }
}
