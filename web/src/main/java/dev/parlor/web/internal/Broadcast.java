package dev.parlor.web.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Games;
import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameListener;
import dev.parlor.referee.internal.Match;
import dev.parlor.store.internal.TableStore;
import dev.parlor.web.internal.http.Address;
import dev.parlor.web.internal.table.Limits;
import dev.parlor.web.internal.table.Lobby;
import dev.parlor.web.internal.table.LobbyServices;
import dev.parlor.web.internal.table.Table;
import java.util.List;
import java.util.Optional;

/** Shows one game, which is refereed elsewhere, to spectators in a browser. Nobody can play at this server. */
public final class Broadcast implements GameListener, AutoCloseable {
    private final Table table;
    private final WebServer server;

    /** Throws {@link BadInputException} if it cannot listen on that port. */
    public Broadcast(Games games, Match match, int port) {
        Limits noTables = Limits.DEFAULT.withTables(0);
        Lobby lobby = new Lobby(new LobbyServices(games, List.of(), TableStore.NONE, noTables, match.timeControl()));
        table = lobby.relay(match);
        server = new WebServer(Address.loopback(port), lobby, Optional.empty());
    }

    public String url() {
        return server.url() + "/t/" + table.id();
    }

    public boolean isWatched() {
        return table.isWatched();
    }

    @Override
    public void on(Event event, State state) {
        table.on(event, state);
        table.settled();
    }

    @Override
    public void close() {
        server.close();
    }
}
