package org.tubes.parquet;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.tubes.api.Rows;
import org.tubes.model.Field;

/** What a reader handed over, a line for each row, note or declaration. Text is in quotes. */
final class Recorded implements Rows {
    final List<String> lines = new ArrayList<>();
    private final List<Object> row = new ArrayList<>();

    @Override
    public void declare(List<Field> columns) {
        lines.add(columns.stream()
                .map(field -> field.name() + " " + field.type())
                .toList()
                .toString());
    }

    @Override
    public void index(String column) {
        lines.add("index " + column);
    }

    @Override
    public List<String> expected() {
        return List.of();
    }

    @Override
    public void text(char[] chars, int offset, int length) {
        text(new String(chars, offset, length));
    }

    @Override
    public void text(String cell) {
        row.add("'" + cell + "'");
    }

    @Override
    public void number(double cell) {
        row.add(cell);
    }

    @Override
    public void date(LocalDateTime cell) {
        row.add(cell);
    }

    @Override
    public void endRow(long line) {
        lines.add(line + " " + row);
        row.clear();
    }

    @Override
    public void note(String text) {
        lines.add(text.substring(text.indexOf(": ") + 2));
    }
}
