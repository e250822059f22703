package org.tubes.readers.csv;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Source;

/** A source as characters, in the encoding of its byte order mark or of {@code --encoding}, or else in UTF-8. */
public record Text(Reader reader, Charset charset) {
    /** Stands for bytes that do not decode, so that a message can give their line. Unicode keeps it out of text. */
    public static final char UNDECODED = '\uFFFF';

    public static Text of(Source source, Options options) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(source.open())
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset charset = in.hasBOM()
                ? Charset.forName(in.getBOMCharsetName())
                : options.get(Reading.ENCODING).orElse(StandardCharsets.UTF_8);
        return new Text(
                new InputStreamReader(
                        in,
                        charset.newDecoder()
                                .onMalformedInput(CodingErrorAction.REPLACE)
                                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                                .replaceWith(String.valueOf(UNDECODED))),
                charset);
    }

    /** What to say of {@link #UNDECODED}. */
    public String advice() {
        return "this is not " + charset.name()
                + " text; save the file as UTF-8, or name its encoding, as in --encoding windows-1252";
    }
}
