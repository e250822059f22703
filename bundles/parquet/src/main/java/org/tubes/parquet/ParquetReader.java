package org.tubes.parquet;

import java.io.IOException;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Options;
import org.tubes.api.Rows;
import org.tubes.api.Source;
import org.tubes.api.TableReader;

/** Reads Parquet files. It is constructed at every start, so it leaves the library to {@link RowGroups}. */
@Component
public final class ParquetReader implements TableReader {
    @Override
    public String name() {
        return "parquet";
    }

    @Override
    public String description() {
        return "Parquet files.";
    }

    @Override
    public boolean claims(String fileName, byte[] head) {
        // A header of text may also start with PAR1, but no control character follows it.
        return head.length > 4
                && head[0] == 'P'
                && head[1] == 'A'
                && head[2] == 'R'
                && head[3] == '1'
                && (fileName.endsWith(".parquet") || (head[4] > '\r' && head[4] < ' '));
    }

    @Override
    public boolean seeks() {
        return true;
    }

    @Override
    public boolean readsFolders() {
        return true;
    }

    @Override
    public void read(Source source, Options options, Rows rows) throws IOException {
        RowGroups.read(source, rows);
    }
}
