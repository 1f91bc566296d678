package dev.parlor.web.internal.table;

import dev.parlor.internal.JsonObject;
import dev.parlor.referee.internal.Match;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tables. Those that are open or were recently played are in memory, and the rest are fetched when asked for. */
public final class Lobby implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);
    private static final int MOST_LISTED = 50;
    private static final int MOST_FINISHED_LISTED = 10;
    private static final Pattern ID = Pattern.compile("[a-z0-9]{1,32}");

    private final House house;
    private final Map<String, Table> tables = new ConcurrentHashMap<>();
    private volatile Optional<Table> relayed = Optional.empty();
    private volatile boolean isClosed;

    /** Takes up the tables that were open when the server last stopped. */
    public Lobby(House house) {
        this.house = house;
        for (String id : house.store.current(MOST_FINISHED_LISTED)) {
            try {
                find(id);
            } catch (RuntimeException e) {
                LOG.warn("Table {} cannot be taken up again: {}", id, e.getMessage());
            }
        }
    }

    public House house() {
        return house;
    }

    public Table create(JsonObject request, Token creator) {
        return open(Arrangements.open(request, creator, house.catalogue));
    }

    public Table table(String id) {
        return find(id).orElseThrow(
                        () -> Refusal.Code.NOT_FOUND.because("There is no such table. It may have expired."));
    }

    public Table rematch(String id, Token token) {
        return table(id).rematch(token, this);
    }

    /** A table that only shows a game which is refereed elsewhere. The caller passes on that game's events. */
    public Table relay(Match match) {
        List<Occupant> seats = match.players().stream()
                .map(name -> new Occupant(Occupant.Kind.AGENT, name, ""))
                .toList();
        Terms terms = new Terms(match.game(), match.setup().options(), 0, true);
        Table table = new Table(new Sheet(Token.freshTableId(), terms, "", seats, ""), house);
        tables.put(table.id(), table);
        relayed = Optional.of(table);
        return table;
    }

    /** The table of {@link #relay}, if that is what this lobby is for. */
    public Optional<Table> relayed() {
        return relayed;
    }

    /** Changes whenever {@link #list} would. */
    public long revision() {
        return house.revision.get();
    }

    /** The newest listed tables of each status. */
    public Fields list() {
        List<Fields> shown = Stream.of(Status.values())
                .flatMap(this::newest)
                .map(table -> table.listing().json())
                .toList();
        return new Fields().with("tables", shown).with("open", countOpen());
    }

    /** Expires idle tables, and lets go of finished ones that nobody is looking at. */
    public void sweep(long now) {
        Set<Table> listed = newest(Status.OVER).collect(Collectors.toSet());
        for (Table table : tables.values()) {
            if (table.listing().status() != Status.OVER) {
                table.expire(now);
            } else if (!table.isWatched() && !listed.contains(table)) {
                table.close();
            }
        }
        tables.values().removeIf(Table::isClosed);
    }

    /** Leaves running games as they are stored, for the next start. */
    @Override
    public void close() {
        isClosed = true;
        tables.values().forEach(Table::shutDown);
        house.thinkers.shutdownNow();
    }

    Table open(Sheet sheet) {
        if (countOpen() >= house.limits.tables()) {
            throw Refusal.Code.UNAVAILABLE.because("This server has no room for another table.");
        }
        Table table = new Table(sheet, house);
        table.arrange(sheet);
        tables.put(table.id(), table);
        house.revision.incrementAndGet();
        return table;
    }

    Optional<Table> find(String id) {
        if (isClosed) {
            throw Refusal.Code.UNAVAILABLE.because("The server is stopping.");
        }
        Table known = tables.get(id);
        if (known != null && !known.isClosed()) {
            return Optional.of(known);
        }
        return ID.matcher(id).matches()
                ? Optional.ofNullable(
                        tables.compute(id, (key, table) -> table == null || table.isClosed() ? load(id) : table))
                : Optional.empty();
    }

    private @Nullable Table load(String id) {
        return house.store
                .load(id)
                .map(stored -> {
                    Table table = new Table(Sheet.read(id, stored.sheet(), house.catalogue), house);
                    table.resume(stored.record());
                    return table;
                })
                .orElse(null);
    }

    private long countOpen() {
        return tables.values().stream()
                .filter(table -> !table.isClosed() && table.listing().status() != Status.OVER)
                .count();
    }

    private Stream<Table> newest(Status status) {
        // The listings are read once, since they may change while they are being sorted.
        return tables.values().stream()
                .filter(table -> !table.isClosed())
                .map(table -> Map.entry(table, table.listing()))
                .filter(entry -> entry.getValue().listed() && entry.getValue().status() == status)
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().since()))
                .limit(status == Status.OVER ? MOST_FINISHED_LISTED : MOST_LISTED)
                .map(Map.Entry::getKey);
    }
}
