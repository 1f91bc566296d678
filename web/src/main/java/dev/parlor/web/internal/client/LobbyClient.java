package dev.parlor.web.internal.client;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Calls one server's API. It throws {@link UncheckedIOException} if the server cannot be reached. */
public final class LobbyClient {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final String origin;
    private final HttpClient http;

    /** What a server said. */
    public record Answer(int status, String body) {
        /** The body, or else a {@link BadInputException} with the server's reason for refusing. */
        public JsonObject json() {
            if (!body.isEmpty() && !body.startsWith("{")) {
                throw new BadInputException("that is not a Parlor server: it answered " + Text.quote(body));
            }
            JsonObject json = Json.readObject(body.isEmpty() ? "{}" : body);
            if (status >= 300) {
                throw new BadInputException(
                        json.has("message") ? json.text("message") : "the server answered " + status);
            }
            return json;
        }
    }

    /** A table's id, and the token of a seat at it. A spectator's token is empty. */
    public record Ticket(String table, String token) {
        public static Ticket of(Answer answer) {
            JsonObject json = answer.json();
            return new Ticket(json.text("id"), json.text("token"));
        }

        public Ticket asSpectator() {
            return new Ticket(table, "");
        }
    }

    /** {@code origin} is like {@code http://localhost:8080}. */
    public LobbyClient(String origin) {
        this(origin, Threads::run);
    }

    /** Sockets' listeners run on the executor. */
    public LobbyClient(String origin, Executor executor) {
        this.origin = origin;
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(PATIENCE)
                .executor(executor)
                .build();
    }

    public String link(Ticket ticket) {
        return origin + "/t/" + ticket.table();
    }

    public Answer get(String path) {
        return send(request(path, ""));
    }

    /** Reads the table, with an empty path, or something under it. */
    public Answer get(Ticket ticket, String path) {
        return send(request("/tables/" + ticket.table() + path, ticket.token()));
    }

    public Answer create(Map<String, ?> table) {
        return send(request("/tables", "").POST(HttpRequest.BodyPublishers.ofString(Json.write(table))));
    }

    public Answer post(Ticket ticket, String verb, Map<String, ?> body) {
        return send(request("/tables/" + ticket.table() + "/" + verb, ticket.token())
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
    }

    /** Opens the table's socket, and says hello. The listener gets each message, one at a time. */
    public Link follow(Ticket ticket, Consumer<String> listener) {
        Link link = open("/tables/" + ticket.table() + "/socket", listener);
        link.send(Map.of("type", "hello", "token", ticket.token()));
        return link;
    }

    public Link open(String path, Consumer<String> listener) {
        Link link = new Link(listener);
        URI address = URI.create(origin.replaceFirst("http", "ws") + "/api/v1" + path);
        await(http.newWebSocketBuilder().connectTimeout(PATIENCE).buildAsync(address, link));
        return link;
    }

    private HttpRequest.Builder request(String path, String token) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + "/api/v1" + path))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json");
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = await(http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()));
        return new Answer(response.statusCode(), response.body());
    }

    private <T> T await(CompletableFuture<T> call) {
        try {
            return call.join();
        } catch (CompletionException e) {
            String why = Objects.requireNonNullElse(requireNonNull(e.getCause()).getMessage(), "nothing answers there");
            throw new UncheckedIOException("cannot reach " + origin, new IOException(why, e));
        }
    }
}
