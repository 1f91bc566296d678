package dev.parlor.web.internal;

import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Eventually;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A socket at a table that keeps all that it hears. */
final class Follower implements AutoCloseable {
    final List<String> heard = new CopyOnWriteArrayList<>();
    final ClientSocket socket;

    Follower(LobbyClient client, Ticket ticket) {
        socket = client.follow(ticket, heard::add);
    }

    /** Waits for a message of this type that fits. */
    JsonObject await(String type, Predicate<JsonObject> fits) throws Exception {
        Supplier<Optional<JsonObject>> first = () -> heard.stream()
                .map(Json::readObject)
                .filter(message -> message.text("type").equals(type) && fits.test(message))
                .findFirst();
        Eventually.until(
                "a fitting " + type + " message comes", () -> first.get().isPresent());
        return first.get().orElseThrow();
    }

    JsonObject awaitNumber(int number) throws Exception {
        return await("table", table -> table.number("number") == number);
    }

    JsonObject awaitResult() throws Exception {
        return await("table", table -> table.has("result")).object("result");
    }

    @Override
    public void close() {
        socket.close();
    }
}
