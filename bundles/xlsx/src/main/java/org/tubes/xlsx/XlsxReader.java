package org.tubes.xlsx;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Rows;
import org.tubes.api.Source;
import org.tubes.api.TableReader;
import org.tubes.model.InputException;

/** Reads Excel workbooks. It is constructed at every start, so it leaves the library to {@link Workbook}. */
@Component
public final class XlsxReader implements TableReader {
    private static final Option<String> SHEET = Option.text(
            "sheet",
            "NAME",
            Option.Arity.ONE,
            "A workbook's sheet, by name or number (default: the one with the table).");

    @Override
    public String name() {
        return "xlsx";
    }

    @Override
    public String description() {
        return "Excel workbooks.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SHEET);
    }

    @Override
    public boolean claims(String fileName, byte[] head) {
        // The second is the start of an old or a locked workbook, which is claimed in order to say so.
        String start = new String(head, 0, Math.min(4, head.length), StandardCharsets.ISO_8859_1);
        return start.equals("PK\3\4") || start.equals("\320\317\21\340");
    }

    @Override
    public boolean seeks() {
        return true;
    }

    @Override
    public void read(Source source, Options options, Rows rows) {
        try {
            Workbook.read(source.name(), source.file().orElseThrow(), options.get(SHEET), rows);
        } catch (InputException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException(
                    source.name() + " is not a readable xlsx workbook: it may be damaged, locked by a password, or an"
                            + " xls, ods or zip file; save it as xlsx or CSV",
                    e);
        }
    }
}
