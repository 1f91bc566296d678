package dev.parlor.io.internal;

import dev.parlor.internal.Json;
import dev.parlor.internal.Text;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * Jackson's data binding, set up to write JSON as {@link Json} does. It takes a few tenths of a second to load, so
 * {@code match}, {@code bot} and {@code replay} keep to {@link Json}.
 */
public final class JsonBinding {
    /** For a command's output, whose field names are in snake_case. */
    public static final JsonMapper SNAKE_CASE = builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    /** For stored records. It writes their components alone, so that a new method changes no format. */
    public static final JsonMapper STORED = SNAKE_CASE
            .rebuild()
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .build();

    private JsonBinding() {}

    /** A mapper that writes a whole number without a point, and an infinite one as null. */
    public static JsonMapper.Builder builder() {
        ValueSerializer<Double> plain = new ValueSerializer<>() {
            @Override
            public void serialize(Double number, JsonGenerator out, SerializationContext context) {
                out.writeNumber(Double.isFinite(number) ? Text.plain(number) : "null");
            }
        };
        return JsonMapper.builder()
                .addModule(new SimpleModule().addSerializer(Double.class, plain).addSerializer(double.class, plain));
    }

    /** A record, or maps and lists of them, as one line of a command's output. */
    public static String write(Object value) {
        return Json.printable(SNAKE_CASE.writeValueAsString(value));
    }
}
