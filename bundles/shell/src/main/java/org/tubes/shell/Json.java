package org.tubes.shell;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;

/** Results for programs to read. */
public final class Json {
    private static final int LAST_ASCII = 127;

    private Json() {}

    /** Writes one JSON value. */
    @FunctionalInterface
    public interface Body {
        void write(JsonGenerator json) throws IOException;
    }

    /** One value on one line. All but ASCII is escaped, so that no text can steer a terminal. */
    public static Result line(Body body) {
        return out -> {
            JsonFactory factory = JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .build();
            try (JsonGenerator json = factory.createGenerator(out)) {
                json.setHighestNonEscapedChar(LAST_ASCII);
                body.write(json);
            }
            out.write('\n');
        };
    }
}
