package dev.parlor.web.internal.table;

import dev.parlor.internal.Json;
import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object that is being written. A field whose value is null is left out. */
public final class Fields extends AbstractMap<String, Object> {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** The start of a socket's message. */
    public static Fields message(String type) {
        return new Fields().with("type", type);
    }

    /** How the API spells a constant: {@code BUILT_IN} is "built-in". */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Fields with(String name, @Nullable Object value) {
        if (value != null) {
            values.put(name, value);
        }
        return this;
    }

    public Fields withAll(Map<String, Object> others) {
        values.putAll(others);
        return this;
    }

    public String text() {
        return Json.write(this);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return values.entrySet();
    }
}
