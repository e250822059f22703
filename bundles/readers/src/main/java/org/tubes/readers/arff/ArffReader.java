package org.tubes.readers.arff;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Options;
import org.tubes.api.Rows;
import org.tubes.api.Source;
import org.tubes.api.TableReader;
import org.tubes.readers.csv.Text;
import org.tubes.support.ColumnNames;
import org.tubes.support.Limits;

/** Reads ARFF, dense or sparse. It is written out here because the format's own library is under the GPL. */
@Component
public final class ArffReader implements TableReader {
    private static final String RELATION = "@relation";

    @Override
    public String name() {
        return "arff";
    }

    @Override
    public String description() {
        return "Attribute-relation files, as Weka and OpenML write them.";
    }

    @Override
    public boolean claims(String fileName, byte[] head) {
        if (fileName.endsWith(".arff")) {
            return true;
        }
        for (String line : new String(head, StandardCharsets.UTF_8).split("\n", 0)) {
            String bare = line.strip();
            if (!bare.isEmpty() && bare.charAt(0) != '%') {
                return bare.regionMatches(true, 0, RELATION, 0, RELATION.length());
            }
        }
        return false;
    }

    @Override
    public void read(Source source, Options options, Rows rows) throws IOException {
        Words words = new Words(source.name(), Text.of(source, options));
        List<Attribute> attributes = header(words);
        rows.declare(attributes.stream().map(Attribute::field).toList());
        for (long cells = 0; words.nextLine(); cells += attributes.size()) {
            if (words.take('{')) {
                Limits.checkExpansion(source.name(), words.charsRead(), cells);
                sparse(words, attributes, rows);
            } else {
                for (Attribute attribute : attributes) {
                    if (words.atLineEnd()) {
                        throw words.mistake("fewer values than the " + attributes.size()
                                + " attributes; write ? for a missing one");
                    }
                    attribute.pass(value(words), words, rows);
                }
            }
            if (words.take('{')) {
                throw words.mistake(
                        "a row's weight in braces cannot be read; put it in an attribute and give --weight");
            }
            if (!words.atLineEnd()) {
                throw words.mistake("more values than the " + attributes.size()
                        + " attributes; put quotes round a value with a space");
            }
            rows.endRow(words.line());
        }
    }

    private static List<Attribute> header(Words words) throws IOException {
        List<Attribute> attributes = new ArrayList<>();
        // One attribute past the limit is enough for it to be refused.
        while (attributes.size() <= Limits.COLUMNS) {
            if (!words.nextLine()) {
                throw words.mistake("the file ends before @data; check that it is whole");
            }
            String keyword = words.next("@relation, @attribute or @data");
            if (keyword.equalsIgnoreCase("@data")) {
                break;
            }
            if (keyword.equalsIgnoreCase("@attribute")) {
                attributes.add(Attribute.parse(words));
            } else if (!keyword.equalsIgnoreCase(RELATION)) {
                throw words.mistake("expected @relation, @attribute or @data, not " + ColumnNames.quoted(keyword));
            }
            // The relation's name, or a range after a numeric type.
            while (!words.atLineEnd()) {
                words.next("the end of the line");
            }
        }
        return attributes;
    }

    private static void sparse(Words words, List<Attribute> attributes, Rows rows) throws IOException {
        int next = 0;
        while (next <= attributes.size()) {
            boolean closed = words.take('}');
            int index = closed ? attributes.size() : index(words, next, attributes.size());
            for (; next < index; next++) {
                rows.text(attributes.get(next).omitted());
            }
            if (!closed) {
                attributes.get(index).pass(value(words), words, rows);
            }
            next++;
        }
    }

    private static int index(Words words, int least, int count) throws IOException {
        String word = words.next("an attribute's index or '}'");
        boolean digits = !word.isEmpty() && word.length() < 9 && word.chars().allMatch(c -> c >= '0' && c <= '9');
        int index = digits ? Integer.parseInt(word) : -1;
        if (index < least || index >= count) {
            throw words.mistake(ColumnNames.quoted(word)
                    + " is not the index of a later attribute; indexes rise from 0 to " + (count - 1));
        }
        return index;
    }

    private static String value(Words words) throws IOException {
        String word = words.next("a value");
        return word.equals("?") && !words.quoted() ? "" : word;
    }
}
