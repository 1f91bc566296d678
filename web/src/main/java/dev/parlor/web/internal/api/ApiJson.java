package dev.parlor.web.internal.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Json;
import dev.parlor.io.internal.JsonBinding;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.LogicalType;

/** Reads and writes the API's records. A null field is left out, and a value of the wrong type is never converted. */
public final class ApiJson {
    private static final JsonMapper MAPPER = JsonBinding.builder()
            .changeDefaultPropertyInclusion(all -> JsonInclude.Value.construct(Include.NON_NULL, Include.ALWAYS))
            .changeDefaultNullHandling(all -> JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private ApiJson() {}

    public static String write(Object value) {
        return Json.printable(MAPPER.writeValueAsString(value));
    }

    /** Throws {@link BadInputException}, naming the field, if the text does not fit the record. */
    public static <T extends Record> T read(String text, Class<T> type) {
        return bind(parse(text), type);
    }

    /** The first half of {@link #read}, for a text whose record depends on one of its fields. */
    public static JsonNode parse(String text) {
        try {
            JsonNode json = MAPPER.readTree(text);
            if (!json.isObject()) {
                throw new BadInputException("expected a JSON object");
            }
            return json;
        } catch (JacksonException e) {
            String column = e.getLocation() == null
                    ? ""
                    : " at column " + e.getLocation().getColumnNr();
            throw new BadInputException("this is not valid JSON" + column, e);
        }
    }

    public static <T extends Record> T bind(JsonNode json, Class<T> type) {
        // Jackson would take a null for a field that was left out.
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            if (field.getValue().isNull()
                    && Stream.of(type.getRecordComponents())
                            .anyMatch(known -> known.getName().equals(field.getKey()))) {
                throw wrongKind(field.getKey());
            }
        }
        try {
            return MAPPER.treeToValue(json, type);
        } catch (JacksonException e) {
            String field = e.getPath().get(0).getPropertyName();
            throw json.has(field) ? wrongKind(field) : missing(field);
        }
    }

    /** The value of a field that only some requests need. */
    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw missing(field);
        }
        return value;
    }

    /** How the API spells a constant: {@code BUILT_IN} is "built-in". */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static BadInputException missing(String field) {
        return new BadInputException("\"" + field + "\" is missing");
    }

    private static BadInputException wrongKind(String field) {
        return new BadInputException("\"" + field + "\" holds the wrong kind of value");
    }
}
