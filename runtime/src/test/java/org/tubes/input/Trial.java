package org.tubes.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Trains on an invented table whose last column is {@code y}, and predicts others. Bars stand for separators. */
abstract class Trial {
    final Random random = new Random(1);

    @TempDir
    Path folder;

    void write(String file, String header, Stream<String> rows) {
        String text = Stream.concat(Stream.of(header), rows)
                .map(row -> Arrays.stream(row.split("\\|", -1))
                        .map(cell -> cell.contains(",") ? '"' + cell + '"' : cell)
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
        try {
            Files.writeString(folder.resolve(file), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Commands run(String line) {
        return Commands.run(folder, List.of(line.strip().split(" +")));
    }

    String output(String line) {
        return Commands.output(folder, line.strip().split(" +"));
    }

    void train(String header, int rows, IntFunction<String> row, String options) {
        write("train.csv", header, IntStream.range(0, rows).mapToObj(row));
        output("train train.csv --label y --out model.json " + options);
    }

    /** Trains on a column x whose hidden value from 1 to 99 makes the class high above 50. */
    void trainOnCut(IntFunction<String> spelling, String options) {
        train(
                "x|other|y",
                500,
                row -> {
                    int x = random.nextInt(1, 45) + (random.nextBoolean() ? 55 : 0);
                    return spelling.apply(x) + "|" + random.nextInt(9) + (x > 50 ? "|high" : "|low");
                },
                options);
    }

    Commands predict(String header, String... rows) {
        write("new.csv", header, Stream.of(rows));
        return run("predict model.json new.csv");
    }

    /** The answers, with a space between them and {@code _} for a refusal. */
    String answers(String header, String... rows) {
        Commands outcome = predict(header, rows);
        assertEquals(0, outcome.exit(), outcome.err());
        return outcome.out()
                .lines()
                .skip(1)
                .map(line -> line.startsWith(",") ? "_" : line.substring(0, line.indexOf(',')))
                .collect(Collectors.joining(" "));
    }

    /** The answers for these cells of x. */
    String answersForX(String... cells) {
        return answers("x|other", Stream.of(cells).map(cell -> cell + "|5").toArray(String[]::new));
    }

    static void assertStops(Commands outcome, String... mentions) {
        assertEquals(2, outcome.exit(), outcome.out());
        Stream.of(mentions).forEach(mention -> assertTrue(outcome.err().contains(mention), outcome.err()));
    }
}
