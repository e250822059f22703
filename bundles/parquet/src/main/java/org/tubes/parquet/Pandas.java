package org.tubes.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * What pandas says of a file's columns beyond their Parquet types.
 *
 * @param index the columns that hold a data frame's index
 * @param periods the frequency, such as {@code M}, of each column that holds periods as their count since 1970
 */
record Pandas(List<String> index, Map<String, String> periods) {
    private static final String PERIOD = "period[";

    static Pandas of(Map<String, String> metadata) throws IOException {
        Pandas pandas = new Pandas(new ArrayList<>(), new HashMap<>());
        try (JsonParser json = new JsonFactory().createParser(metadata.getOrDefault("pandas", ""))) {
            String column = "";
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                JsonStreamContext place = json.getParsingContext();
                if (token != JsonToken.VALUE_STRING) {
                    continue;
                }
                String text = json.getText();
                if (place.inArray() && "index_columns".equals(place.getParent().getCurrentName())) {
                    pandas.index.add(text);
                } else if ("field_name".equals(place.getCurrentName())) {
                    column = text;
                } else if ("numpy_type".equals(place.getCurrentName()) && text.startsWith(PERIOD)) {
                    pandas.periods.put(column, text.substring(PERIOD.length(), text.length() - 1));
                }
            }
        }
        return pandas;
    }

    /** When each period of a frequency starts; empty for frequencies such as a fiscal year. */
    static Optional<LongFunction<LocalDateTime>> starts(String frequency) {
        LocalDateTime epoch = LocalDate.EPOCH.atStartOfDay();
        return switch (frequency) {
            case "Y-DEC", "A-DEC" -> Optional.of(epoch::plusYears);
            case "Q-DEC" -> Optional.of(quarters -> epoch.plusMonths(3 * quarters));
            case "M" -> Optional.of(epoch::plusMonths);
            case "W-SUN" -> Optional.of(epoch.minusDays(10)::plusWeeks);
            case "D" -> Optional.of(epoch::plusDays);
            case "h", "H" -> Optional.of(epoch::plusHours);
            default -> Optional.empty();
        };
    }
}
