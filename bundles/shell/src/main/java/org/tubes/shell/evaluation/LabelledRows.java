package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tubes.api.Option;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;
import org.tubes.shell.Argument;
import org.tubes.shell.Call;
import org.tubes.support.ColumnNames;

/** Some rows to try a model on, with their classes and, under {@code --by}, their subgroups. */
public record LabelledRows(Table table, TextColumn labels, Optional<TextColumn> by) {
    static Option<String> byOption() {
        return Option.text("by", "COLUMN", Option.Arity.ONE, "Also give the figures for each value of this column.");
    }

    static LabelledRows of(Table table, String label, Optional<String> by) {
        return new LabelledRows(table, column(table, label, "--label"), by.map(name -> column(table, name, "--by")));
    }

    /** The column that an option names, as text. */
    static TextColumn column(Table table, String typed, String option) {
        return table.column(ColumnNames.of(table).require(typed, option)).asText();
    }

    /** Gives the rows of a file part by part, in constant memory. */
    public static void scan(Call call, Model model, Argument data, Consumer<LabelledRows> parts) {
        String label = call.options().get(Option.LABEL).orElse(model.label());
        Optional<String> by = call.options().get(byOption());
        Optional<Table> held = data.held(Table.class);
        if (held.isPresent()) {
            parts.accept(of(held.get(), label, by));
            return;
        }
        List<Field> fields = new ArrayList<>(model.fields());
        fields.add(Field.of(label, ColumnType.TEXT));
        call.tubes().scan(data.source(), fields, by.stream().toList(), call.reading(), part -> {
            call.checkInterrupt();
            parts.accept(new LabelledRows(
                    part.typed(),
                    part.typed().column(label).asText(),
                    by.map(name -> part.verbatim().column(name).asText())));
        });
    }
}
