package org.tubes.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.api.Exporter;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.api.Verdicts;
import org.tubes.model.Model;
import org.tubes.model.Table;

/** Prints, as JSON, the milliseconds of the second run of each call of the Java API on one table. */
public final class ApiTimer {
    private ApiTimer() {}

    public static void main(String[] args) {
        Tubes tubes = Tubes.create();
        Options options = Options.label("class");
        Table table = tubes.read(Path.of(args[0]), options);
        Model model = tubes.train(table, options);
        Map<String, Supplier<Object>> jobs = new LinkedHashMap<>();
        for (String method : List.of("scorecard", "checklist", "pure", "impure")) {
            jobs.put("train " + method, () -> tubes.train(table, options.with(Option.METHOD, method)));
        }
        jobs.put("train --max-error", () -> tubes.train(table, options.with(Option.MAX_ERROR, 0.1)));
        jobs.put("show", () -> tubes.show(model));
        jobs.put("predict", () -> {
            Verdicts verdicts = tubes.predict(model, table);
            return IntStream.range(0, verdicts.size()).mapToObj(verdicts::get).toList();
        });
        jobs.put("predict --explain", () -> {
            Verdicts verdicts = tubes.predict(model, table);
            return IntStream.range(0, verdicts.size())
                    .map(row -> verdicts.explain(row).tubes().size())
                    .sum();
        });
        jobs.put("refit", () -> tubes.refit(model, table, options));
        for (String format : List.of("sql", "html")) {
            jobs.put("export " + format, () -> export(tubes, model, format));
        }
        System.out.println(jobs.entrySet().stream()
                .map(job -> "\"" + job.getKey() + "\": " + milliseconds(job.getValue()))
                .collect(Collectors.joining(", ", "{", "}")));
    }

    private static double milliseconds(Supplier<Object> job) {
        long took = 0;
        for (int run = 0; run < 2; run++) {
            long start = System.nanoTime();
            Objects.requireNonNull(job.get());
            took = System.nanoTime() - start;
        }
        return took / 1e6;
    }

    private static String export(Tubes tubes, Model model, String format) {
        StringBuilder text = new StringBuilder();
        try {
            tubes.catalogue().find(Exporter.class, format).plugin().export(model, Optional.empty(), Options.NONE, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
