package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import org.tubes.engine.prepare.Identifiers;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.Field;
import org.tubes.model.NumberColumn;
import org.tubes.model.TextColumn;
import org.tubes.spark.input.Parcel;

/** What the core needs to know of the cached rows to settle classes, categories and identifiers. */
final class Counts implements Serializable {
    private static final long serialVersionUID = 1L;

    final PartitionRows partitions = new PartitionRows();
    long unlabelled;
    long weightless;

    /** For each text column, the rows of each code. */
    private final HashMap<String, long[]> codes = new HashMap<>();

    /** The columns that so far hold only whole numbers, with no repeat seen. */
    private final HashMap<String, Serials> serials = new HashMap<>();

    static Counts of(JavaRDD<Parcel<Stored>> stored) {
        return new Count().over(stored).orElseThrow();
    }

    /** The rows of each of a text column's spellings. */
    long[] rows(String column) {
        long[] all = Objects.requireNonNull(codes.get(column));
        return Arrays.copyOfRange(all, 1, all.length);
    }

    boolean identifier(Field column) {
        if (column.type() == ColumnType.TEXT) {
            long[] rows = rows(column.name());
            LongSummaryStatistics used = Arrays.stream(rows).filter(n -> n > 0).summaryStatistics();
            return Identifiers.text(used.getSum(), used.getCount(), used.getMax());
        }
        Serials found = serials.get(column.name());
        long rows = partitions.total();
        return found != null && Identifiers.wholeNumbers(column.name(), rows, rows, found.least, found.most);
    }

    private static long[] sum(long[] earlier, long[] later) {
        Arrays.setAll(earlier, i -> earlier[i] + later[i]);
        return earlier;
    }

    private static final class Serials implements Serializable {
        private static final long serialVersionUID = 1L;

        private final Tally<Double> values = new Tally<>();
        private double least = Double.POSITIVE_INFINITY;
        private double most = Double.NEGATIVE_INFINITY;

        /** False at the first fraction, gap or repeat. */
        boolean add(NumberColumn column) {
            for (int row = 0; row < column.size(); row++) {
                double value = column.get(row);
                values.add(value, 1, 0);
                if (value != Math.rint(value) || values.commonest() > 1) {
                    return false;
                }
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
            return true;
        }

        boolean add(@Nullable Serials later) {
            if (later == null) {
                return false;
            }
            values.add(later.values, 0);
            least = Math.min(least, later.least);
            most = Math.max(most, later.most);
            return values.commonest() <= 1;
        }
    }

    private record Count() implements Fold<Stored, Counts> {
        @Override
        public Counts add(@Nullable Counts sum, Stored piece) {
            Counts counts = sum == null ? new Counts() : sum;
            for (Column column : piece.rows().columns()) {
                if (column instanceof TextColumn text) {
                    long[] rows = counts.codes.computeIfAbsent(
                            text.name(), name -> new long[text.values().size() + 1]);
                    for (int row = 0; row < text.size(); row++) {
                        rows[text.codes().get(row)]++;
                    }
                } else if (sum == null && column.type() == ColumnType.NUMBER) {
                    counts.serials.put(column.name(), new Serials());
                }
            }
            counts.serials
                    .entrySet()
                    .removeIf(e -> !e.getValue().add((NumberColumn) piece.rows().column(e.getKey())));
            counts.partitions.add(piece.partition(), piece.rows().rows());
            counts.unlabelled += piece.unlabelled();
            counts.weightless += piece.weightless();
            return counts;
        }

        @Override
        public Counts plus(Counts earlier, Counts later) {
            later.codes.forEach((name, rows) -> earlier.codes.merge(name, rows, Counts::sum));
            earlier.serials.entrySet().removeIf(e -> !e.getValue().add(later.serials.get(e.getKey())));
            earlier.partitions.add(later.partitions);
            earlier.unlabelled += later.unlabelled;
            earlier.weightless += later.weightless;
            return earlier;
        }
    }

    /** For each spelling of a text column, its rows of each class. This takes a pass of its own. */
    static long[][] byClass(JavaRDD<Parcel<Stored>> stored, Field column, View labels, int classes) {
        long[][] all = new ByClass(column.name(), column.categories().size() + 1, labels, classes)
                .over(stored)
                .orElseThrow();
        return Arrays.copyOfRange(all, 1, all.length);
    }

    private record ByClass(String column, int codes, View view, int classes) implements Fold<Stored, long[][]> {
        @Override
        public long[][] add(long @Nullable [][] sum, Stored piece) {
            long[][] counts = sum == null ? new long[codes][classes] : sum;
            Codes cells = piece.rows().column(column).asText().codes();
            Codes labels = view.labels(piece);
            for (int row = 0; row < cells.size(); row++) {
                counts[cells.get(row)][labels.get(row)]++;
            }
            return counts;
        }

        @Override
        public long[][] plus(long[][] earlier, long[][] later) {
            Arrays.setAll(earlier, code -> sum(earlier[code], later[code]));
            return earlier;
        }
    }
}
