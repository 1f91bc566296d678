package dev.parlor.web.internal.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import tools.jackson.databind.JsonNode;

/** A socket's message, in either direction: its type, and beside that the fields of its body. */
public record Message(String type, @JsonUnwrapped Record body) {
    private record Header(@JsonProperty(required = true) String type) {}

    public static String typeOf(JsonNode message) {
        return ApiJson.bind(message, Header.class).type();
    }

    public String text() {
        return ApiJson.write(this);
    }
}
