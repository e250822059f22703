package org.tubes.spark.rows;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.engine.prepare.Categories;
import org.tubes.engine.prepare.Classes;
import org.tubes.engine.prepare.Identifiers;
import org.tubes.engine.prepare.Prepared;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.InputException;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.spark.input.Input;
import org.tubes.spark.input.Parcel;
import org.tubes.support.ColumnNames;

/** The way from an input to a training set. The decisions are those of {@link Prepared}, made from counts. */
record Preparation(Input input, Options options, Listener listener) {

    ClusterRows rows() {
        Survey survey = Survey.of(input);
        Typing typing = new Typing(input, survey, options, listener);
        Set<String> kept = kept(typing);
        typing.columns().forEach(column -> admit(column, survey.cells(column.name()), typing, kept));
        JavaRDD<Parcel<Stored>> stored = input.pieces()
                .mapPartitionsWithIndex(new Loader(input, survey, typing), false)
                .setName("Tubes: " + input.name())
                .persist(StorageLevel.MEMORY_AND_DISK());
        boolean ready = false;
        try {
            ClusterRows rows = counted(stored, typing.columns(), kept);
            ready = true;
            return rows;
        } finally {
            if (!ready) {
                stored.unpersist(false);
            }
        }
    }

    private Set<String> kept(Typing typing) {
        List<Column> features = typing.columns().stream()
                .filter(this::feature)
                .<Column>map(field -> field.type() == ColumnType.TEXT
                        ? TextColumn.of(field.name(), List.of())
                        : NumberColumn.of(field.name(), field.type(), new double[0]))
                .toList();
        return Prepared.kept(options, input.roles().names(), features);
    }

    private boolean feature(Field column) {
        return !column.name().equals(input.roles().label()) && !weighs(column);
    }

    private boolean weighs(Field column) {
        return input.roles().weight().filter(column.name()::equals).isPresent();
    }

    /** Refuses or leaves out a column that cannot be cached. A label with too many classes is refused here too. */
    private void admit(Field column, Tally<String> cells, Typing typing, Set<String> kept) {
        String name = ColumnNames.quoted(column.name());
        if (weighs(column) && column.type() != ColumnType.NUMBER) {
            throw new InputException(
                    input.name() + ": --weight needs numbers, which column " + name + " does not hold");
        }
        if (column.type() != ColumnType.TEXT || cells.exact()) {
            return;
        }
        if (!feature(column)
                || kept.contains(column.name())
                || !Identifiers.text(cells.present(), cells.different(), cells.commonest())) {
            throw new InputException(input.name() + ", column " + name + ": more than " + Tally.EXACT
                    + " different texts, which is the limit on Spark; group its values, or "
                    + (feature(column) ? "give --ignore " + name : "check --label"));
        }
        listener.note(Identifiers.note(input.name(), column.name(), false));
        typing.leaveOut(column);
    }

    private ClusterRows counted(JavaRDD<Parcel<Stored>> stored, List<Field> columns, Set<String> kept) {
        Counts counts = Counts.of(stored);
        Field label = columns.stream()
                .filter(column -> column.name().equals(input.roles().label()))
                .findFirst()
                .orElseThrow();
        skipped(counts.unlabelled, " with no class in column " + ColumnNames.quoted(label.name()));
        skipped(counts.weightless, " of weight 0");
        long[] spelled = counts.rows(label.name());
        Classes classes = new Classes(input.name(), label.name(), label.categories(), spelled, listener);
        long[] classRows = new long[classes.names().size()];
        for (int i = 0; i < spelled.length; i++) {
            if (spelled[i] > 0) {
                classRows[classes.of(i)] += spelled[i];
            }
        }
        View view = new View(
                label,
                classes,
                input.roles().weight().orElse(null),
                counts.partitions.starts(stored.getNumPartitions()));
        for (Field column : columns.stream().filter(this::feature).toList()) {
            if (!kept.contains(column.name()) && counts.identifier(column)) {
                listener.note(Identifiers.note(input.name(), column.name(), column.type() == ColumnType.NUMBER));
            } else if (column.type() == ColumnType.TEXT) {
                view.show(
                        column,
                        Categories.of(
                                column.name(),
                                column.categories(),
                                counts.rows(column.name()),
                                () -> Counts.byClass(stored, column, view, classRows.length)));
            } else {
                view.show(column);
            }
        }
        if (view.fields().isEmpty()) {
            throw new InputException(
                    input.name() + " has no column to learn " + ColumnNames.quoted(label.name()) + " from; add one");
        }
        return new ClusterRows(
                stored, view, classes.names(), Arrays.stream(classRows).boxed().toList());
    }

    private void skipped(long rows, String why) {
        if (rows > 0) {
            listener.note(input.name() + ": skipped " + rows + (rows == 1 ? " row" : " rows") + why);
        }
    }
}
