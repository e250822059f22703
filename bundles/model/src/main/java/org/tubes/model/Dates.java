package org.tubes.model;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** A date is held as the seconds since 1970-01-01 00:00, to the millisecond, with no time zone. */
public final class Dates {
    /** The seconds of a day. */
    public static final int DAY = 86_400;

    private Dates() {}

    public static double seconds(LocalDateTime time) {
        return time.toInstant(ZoneOffset.UTC).toEpochMilli() / 1000.0;
    }

    /** The inverse of {@link #text}; a T may stand for the space. Other text is a {@code DateTimeException}. */
    public static double parse(String text) {
        return seconds(
                text.indexOf(':') < 0
                        ? LocalDate.parse(text).atStartOfDay()
                        : LocalDateTime.parse(text.replace(' ', 'T')));
    }

    public static LocalDateTime time(double seconds) {
        long millis = Math.round(seconds * 1000);
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(millis, 1000), Math.floorMod(millis, 1000) * 1_000_000, ZoneOffset.UTC);
    }

    /** {@code 2024-03-01}, or {@code 2024-03-01 14:30:00} when it is not midnight. */
    public static String text(double seconds) {
        LocalDateTime time = time(seconds);
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? time.toLocalDate().toString()
                : time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }
}
