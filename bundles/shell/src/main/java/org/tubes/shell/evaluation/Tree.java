package org.tubes.shell.evaluation;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tubes.api.figures.Estimate;
import org.tubes.shell.Json;
import org.tubes.shell.Result;

/**
 * Records as JSON. A component is a key in snake case; an {@link Estimate} {@code x} adds {@code x_interval}; an empty
 * optional is left out; and since JSON has no NaN, a figure that does not exist is null.
 */
public final class Tree {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** Adds a record's components, but for the keys named. */
    Tree with(Record record, String... but) {
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            String key = component.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
            if (!List.of(but).contains(key)) {
                try {
                    with(key, component.getAccessor().invoke(record));
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError(component + " cannot be read", e);
                }
            }
        }
        return this;
    }

    public Tree with(String key, Object value) {
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> with(key, present));
        } else if (value instanceof OptionalInt optional) {
            optional.ifPresent(present -> with(key, present));
        } else if (value instanceof Estimate estimate) {
            with(key, estimate.value()).with(key + "_interval", List.of(estimate.low(), estimate.high()));
        } else {
            fields.put(key, value);
        }
        return this;
    }

    public Result line() {
        return Json.line(this::write);
    }

    void write(JsonGenerator json) throws IOException {
        write(json, fields);
    }

    private static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Tree tree) {
            tree.write(json);
        } else if (value instanceof Record record) {
            new Tree().with(record).write(json);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(word(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element);
            }
            json.writeEndArray();
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            json.writeNull();
        } else {
            json.writeObject(value instanceof Enum<?> ? word(value) : value);
        }
    }

    private static String word(Object value) {
        return value instanceof Enum<?> ? value.toString().toLowerCase(Locale.ROOT) : value.toString();
    }
}
