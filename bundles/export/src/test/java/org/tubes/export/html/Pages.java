package org.tubes.export.html;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tubes.api.Exporter;
import org.tubes.api.Options;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.recognizer.Recognizers;

/** Exports pages without the command line. */
final class Pages {
    private Pages() {}

    static String of(Model model) throws IOException {
        return export(model, Optional.empty());
    }

    /** With labels that go round the classes. */
    static String of(Model model, Table table) throws IOException {
        List<String> classes = model.classes();
        return of(
                model,
                table,
                IntStream.range(0, table.rows())
                        .mapToObj(row -> classes.get(row % classes.size()))
                        .toList());
    }

    /** The rows come in two parts. */
    static String of(Model model, Table table, List<String> labels) throws IOException {
        return export(model, Optional.of(new Exporter.Labelled() {
            @Override
            public String name() {
                return "<script>.csv";
            }

            @Override
            public void forEach(Consumer<Exporter.Part> parts) {
                for (int[] span : new int[][] {{0, table.rows() / 3}, {table.rows() / 3, table.rows()}}) {
                    Table part = table.slice(span[0], span[1]);
                    TextColumn truth = TextColumn.of(model.label(), labels.subList(span[0], span[1]));
                    parts.accept(
                            new Exporter.Part(part, truth, Recognizers.of(model).predict(part)));
                }
            }
        }));
    }

    private static String export(Model model, Optional<Exporter.Labelled> data) throws IOException {
        StringBuilder page = new StringBuilder();
        new HtmlExporter().export(model, data, Options.NONE, page);
        return page.toString();
    }
}
