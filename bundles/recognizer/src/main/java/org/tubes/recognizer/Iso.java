package org.tubes.recognizer;

import java.time.LocalDate;
import java.time.LocalDateTime;
import org.tubes.model.Dates;

/** Reads dates as models write them. */
public final class Iso {
    private Iso() {}

    /** The inverse of {@link Dates#text}; a T may stand for the space. Other text is a {@code DateTimeException}. */
    public static double seconds(String text) {
        return Dates.seconds(
                text.indexOf(':') < 0
                        ? LocalDate.parse(text).atStartOfDay()
                        : LocalDateTime.parse(text.replace(' ', 'T')));
    }
}
