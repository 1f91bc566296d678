package dev.parlor.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.web.internal.LobbyClient.Ticket;
import io.javalin.router.InternalRouter;
import io.javalin.websocket.WsHandlerType;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
    private static TestLobby lobby;
    private static JsonObject description;

    @BeforeAll
    static void open(@TempDir Path home) {
        lobby = new TestLobby(home);
        description = Json.readObject(lobby.client.get("/openapi.json").orThrow());
    }

    @AfterAll
    static void close() {
        lobby.close();
    }

    @Test
    void theDescriptionListsExactlyTheRoutesOfTheApi() {
        InternalRouter router = lobby.server.javalin().unsafe.internalRouter;
        Stream<String> http = router.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint.method.name().toLowerCase(Locale.ROOT) + " " + parsed.endpoint.path);
        Stream<String> sockets = router.allWsHandlers().stream()
                .filter(entry -> entry.getType() == WsHandlerType.WEBSOCKET)
                .map(entry -> "get " + entry.getPath());
        JsonObject paths = description.object("paths");

        assertThat(paths.names().stream()
                        .flatMap(path -> paths.object(path).names().stream().map(method -> method + " " + path)))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(http, sockets)
                        .filter(route -> route.contains(" /api/") || route.endsWith("/healthz"))
                        .toList());
    }

    @Test
    void answersHaveTheFieldsThatItGivesThem() {
        Ticket ann = lobby.open("laskermorris", "against", "level-1", "clock", 60);
        conforms("Table", lobby.table(ann));
        conforms("View", lobby.table(ann).object("view"));
        lobby.post(ann, "leave").orThrow();

        conforms("Table", lobby.table(ann));
        conforms("Result", lobby.table(ann).object("result"));
        conforms("Entry", lobby.table(ann).object("log").objects("items").get(0));
        conforms("Replay", Json.readObject(lobby.client.get(ann, "/replay").orThrow()));
        conforms("Ticket", Json.readObject(lobby.post(ann, "rematch").orThrow()));
        conforms(
                "Listing",
                Json.readObject(lobby.client.get("/tables").orThrow())
                        .objects("tables")
                        .get(0));
        conforms(
                "Game",
                Json.readObject(lobby.client.get("/games").orThrow())
                        .objects("games")
                        .get(0));
        conforms("Refusal", Json.readObject(lobby.post(ann, "start").body()));
    }

    private static void conforms(String name, JsonObject answer) {
        JsonObject schema = description.object("components").object("schemas").object(name);
        assertThat(answer.names())
                .as(name)
                .containsAll(schema.texts("required"))
                .isSubsetOf(schema.object("properties").names());
    }
}
