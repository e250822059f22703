package org.tubes.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.tubes.model.Codes;
import org.tubes.model.Column;
import org.tubes.model.ColumnType;
import org.tubes.model.NumberColumn;
import org.tubes.model.Table;
import org.tubes.model.TextColumn;

/** Copies the rows of many blocks into one. */
final class Blocks {
    private Blocks() {}

    static Block join(List<Block> parts, Workers workers) {
        int rows = parts.stream().mapToInt(Block::size).sum();
        Table first = parts.get(0).features();
        List<Column> like = first.columns();
        List<Column> columns = workers.map(like.size(), c -> join(parts, like.get(c), rows));
        Codes labels = codes(parts, Block::labels, rows, Integer.MAX_VALUE);
        return new Block(
                new Table(first.name(), rows, columns),
                labels,
                parts.stream().anyMatch(Block::weighted) ? numbers(parts, part -> part::weight) : null,
                parts.stream().anyMatch(Block::counted) ? numbers(parts, part -> part::count) : null,
                0);
    }

    private static NumberColumn numbers(List<Block> parts, Function<Block, IntToDoubleFunction> ofRow) {
        double[] cells = parts.stream()
                .flatMapToDouble(part -> IntStream.range(0, part.size()).mapToDouble(ofRow.apply(part)))
                .toArray();
        return NumberColumn.of("", ColumnType.NUMBER, cells);
    }

    private static Column join(List<Block> parts, Column like, int rows) {
        String name = like.name();
        if (like instanceof TextColumn text) {
            // Every block has its field's categories as its values, so the codes agree.
            Codes codes = codes(
                    parts,
                    part -> ((TextColumn) part.features().column(name)).codes(),
                    rows,
                    text.values().size() + 1);
            return new TextColumn(name, text.values(), codes);
        }
        double[] cells = new double[rows];
        int next = 0;
        for (Block part : parts) {
            NumberColumn column = (NumberColumn) part.features().column(name);
            for (int row = 0; row < column.size(); row++) {
                cells[next++] = column.get(row);
            }
        }
        return NumberColumn.of(name, like.type(), cells);
    }

    private static Codes codes(List<Block> parts, Function<Block, Codes> codesOf, int rows, int limit) {
        int[] all = new int[rows];
        int next = 0;
        for (Block part : parts) {
            Codes codes = codesOf.apply(part);
            for (int row = 0; row < codes.size(); row++) {
                all[next++] = codes.get(row);
            }
        }
        return Codes.of(rows, limit, row -> all[row]);
    }
}
