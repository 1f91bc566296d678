package dev.parlor.web.internal.http;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Forfeit;
import dev.parlor.web.internal.table.Fields;
import dev.parlor.web.internal.table.Lobby;
import dev.parlor.web.internal.table.Table;
import dev.parlor.web.internal.table.Token;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The two kinds of WebSocket: one that follows the list of tables, and one that follows a table and moves at it. */
final class Sockets {
    private static final String VISITOR = "visitor";

    private final Lobby lobby;
    private final Gate gate;
    private final Map<String, Connection> open = new ConcurrentHashMap<>();
    private final Set<Connection> inLobby = ConcurrentHashMap.newKeySet();
    private long revisionSent;

    Sockets(Lobby lobby, Gate gate) {
        this.lobby = lobby;
        this.gate = gate;
    }

    void beforeUpgrade(Context request) {
        gate.admit(request);
        gate.admitSocket(request, open.values());
        request.attribute(VISITOR, gate.visitor(request));
    }

    void lobby(WsConfig socket) {
        track(socket, connection -> {
            inLobby.add(connection);
            connection.whenClosed(() -> inLobby.remove(connection));
            connection.send(list());
        });
    }

    void table(WsConfig socket) {
        track(socket, connection -> {});
        socket.onMessage(
                context -> find(context).ifPresent(from -> hear(from, context.pathParam("id"), context.message())));
    }

    /** Called a few times a second, so that a busy lobby costs no more than that many lists. */
    void publishList() {
        long revision = lobby.revision();
        if (revision != revisionSent && !inLobby.isEmpty()) {
            revisionSent = revision;
            String list = list();
            inLobby.forEach(connection -> connection.send(list));
        }
    }

    void checkPulses(long now) {
        open.values().forEach(connection -> connection.checkPulse(now));
    }

    private String list() {
        return Fields.message("tables").withAll(lobby.list()).text();
    }

    private void track(WsConfig socket, Consumer<Connection> welcome) {
        socket.onConnect(context -> {
            Connection connection = new Connection(context.session, requireNonNull(context.<String>attribute(VISITOR)));
            open.put(context.sessionId(), connection);
            connection.whenClosed(() -> open.remove(context.sessionId()));
            welcome.accept(connection);
        });
        socket.onPong(context -> find(context).ifPresent(Connection::heard));
        socket.onClose(context -> find(context).ifPresent(Connection::closed));
        socket.onError(context -> find(context).ifPresent(Connection::closed));
    }

    private Optional<Connection> find(WsContext context) {
        return Optional.ofNullable(open.get(context.sessionId()));
    }

    private void hear(Connection from, String tableId, String text) {
        from.heard();
        try {
            from.messages.spend("messages");
            JsonObject message = Json.readObject(text);
            Table table = lobby.table(tableId);
            switch (message.text("type")) {
                case "hello" -> greet(from, table, message);
                case "move" -> move(from, table, message);
                case "fail" -> fail(from, table, message);
                default ->
                    throw BadInputException.unknown("type", message.text("type"), List.of("hello", "move", "fail"));
            }
        } catch (RuntimeException e) {
            from.send(Fields.message("refused")
                    .withAll(Replies.refusalFor(e).json())
                    .text());
        }
    }

    private static void greet(Connection from, Table table, JsonObject hello) {
        if (from.token().isPresent()) {
            throw new BadInputException("a socket says hello once");
        }
        Token token = hello.has("token") ? new Token(hello.text("token")) : Token.NONE;
        from.whenClosed(table.watch(from, token));
        from.greeted(token);
    }

    private static void move(Connection from, Table table, JsonObject message) {
        int number = message.number("number");
        if (table.move(from.token().orElse(Token.NONE), number, message.text("move"))) {
            // Quick programs may play as fast as their turns come.
            from.messages.refund();
        }
        from.send(Fields.message("accepted").with("number", number).text());
    }

    private static void fail(Connection from, Table table, JsonObject message) {
        Forfeit.Reason reason =
                message.text("reason").equals("invalid") ? Forfeit.Reason.INVALID : Forfeit.Reason.CRASH;
        table.fail(from.token().orElse(Token.NONE), reason, Text.escape(message.text("detail")));
    }
}
