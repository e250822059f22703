package org.tubes.parquet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.tubes.api.Rows;
import org.tubes.support.ColumnNames;
import org.tubes.support.Limits;

/** Walks a file's row groups, of which one is in memory at a time. */
final class RowGroups {
    private RowGroups() {}

    static void read(String name, Path file, Rows rows) throws IOException {
        long bytes = Files.size(file);
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs(name, bytes))
                .usePageChecksumVerification()
                .build();
        try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file), options)) {
            MessageType schema = reader.getFileMetaData().getSchema();
            List<Values> columns = new ArrayList<>();
            for (ColumnDescriptor column : schema.getColumns()) {
                if (column.getMaxRepetitionLevel() == 0) {
                    columns.add(new Values(column));
                } else {
                    rows.note(name + ": left out column " + ColumnNames.quoted(column.getPath()[0])
                            + ", which holds lists");
                }
            }
            rows.declare(columns.stream().map(Values::field).toList());
            Limits.checkExpansion(name, bytes, Math.multiplyExact(reader.getRecordCount(), columns.size()));
            long row = 0;
            long text = 0;
            for (PageReadStore group = reader.readNextRowGroup(); group != null; group = reader.readNextRowGroup()) {
                ColumnReadStoreImpl store = new ColumnReadStoreImpl(
                        group,
                        new DummyRecordConverter(schema).getRootConverter(),
                        schema,
                        reader.getFileMetaData().getCreatedBy());
                ColumnReader[] readers = columns.stream()
                        .map(column -> store.getColumnReader(column.descriptor()))
                        .toArray(ColumnReader[]::new);
                for (long left = group.getRowCount(); left > 0; left--) {
                    for (int i = 0; i < readers.length; i++) {
                        text += columns.get(i).pass(readers[i], rows);
                    }
                    rows.endRow(++row);
                    // A text in a dictionary is stored once, however long it is and however often it is used.
                    Limits.checkExpansion(name, bytes, text / Long.SIZE);
                }
            }
        }
    }
}
