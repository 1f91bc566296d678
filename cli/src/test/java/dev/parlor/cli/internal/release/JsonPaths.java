package dev.parlor.cli.internal.release;

import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Lists the fields of a JSON value as lines, such as {@code .standings[].name string}. */
final class JsonPaths {
    private JsonPaths() {}

    static Stream<String> of(String label, JsonNode root) {
        return inside("", root).map(field -> label + ": " + field);
    }

    private static Stream<String> inside(String path, JsonNode node) {
        return node.isArray()
                ? node.valueStream().flatMap(item -> field(path + "[]", item))
                : node.propertyStream().flatMap(field -> field(path + "." + field.getKey(), field.getValue()));
    }

    private static Stream<String> field(String path, JsonNode node) {
        String line = path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT);
        return Stream.concat(Stream.of(line), inside(path, node));
    }
}
