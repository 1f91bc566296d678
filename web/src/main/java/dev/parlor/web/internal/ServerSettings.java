package dev.parlor.web.internal;

import dev.parlor.game.Games;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.store.internal.TableStore;
import dev.parlor.store.internal.TournamentStore;
import dev.parlor.web.internal.http.Address;
import dev.parlor.web.internal.table.Agent;
import dev.parlor.web.internal.table.Limits;
import dev.parlor.web.internal.table.Lobby;
import dev.parlor.web.internal.table.LobbyServices;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a {@link WebServer} is set up. Unless told more, it listens on a free loopback port and stores nothing. */
public final class ServerSettings {
    public static final String LOOPBACK = Address.LOOPBACK;

    private final List<Agent> agents = new ArrayList<>();
    private Address address = Address.loopback(0);
    private TableStore tables = TableStore.NONE;
    private Optional<TournamentStore> tournaments = Optional.empty();
    private TimeControl programTime = LobbyServices.DEFAULT_TIME;
    private Limits limits = Limits.DEFAULT;

    /** Port 0 takes any that is free. {@code publicUrl} is what visitors type, if it is a name or leads through a proxy. */
    public ServerSettings listenOn(String host, int port, @Nullable URI publicUrl) {
        address = new Address(host, port, Optional.ofNullable(publicUrl));
        return this;
    }

    public ServerSettings keepTablesIn(TableStore store) {
        tables = store;
        return this;
    }

    public ServerSettings showTournaments(TournamentStore store) {
        tournaments = Optional.of(store);
        return this;
    }

    /** A program's limit for a move, at a table that has no clock. */
    public ServerSettings programTimeout(Duration timeout) {
        programTime = new TimeControl(timeout, programTime.grace(), programTime.startup());
        return this;
    }

    /** The least time that a built-in's move takes. Set it before offering any. */
    public ServerSettings pace(Duration least) {
        limits = limits.withPace(least);
        return this;
    }

    /** Multiplies the sockets, requests and new tables that one network address may use. */
    public ServerSettings scaleAddressLimits(int scale) {
        limits = limits.withPerAddress(scale);
        return this;
    }

    /** Lets visitors seat a built-in with the operator's settings, such as {@code @champion:level=3}. */
    public ServerSettings offerBuiltIn(String game, String name, String builtIn) {
        agents.add(Agent.builtIn(game, name, builtIn, limits));
        return this;
    }

    /** Lets visitors seat one of the operator's programs. */
    public ServerSettings offerProgram(String game, Entrant program) {
        agents.add(new Agent(game, program, true));
        return this;
    }

    Address address() {
        return address;
    }

    Optional<TournamentStore> tournaments() {
        return tournaments;
    }

    Lobby openLobby(Games games) {
        return new Lobby(new LobbyServices(games, agents, tables, limits, programTime));
    }
}
