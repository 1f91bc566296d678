package dev.parlor.tournament.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.internal.IoErrors;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.ProgramCopies;
import dev.parlor.runner.internal.Worker;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.store.internal.TournamentStore;
import dev.parlor.tournament.internal.run.GameId;
import dev.parlor.tournament.internal.run.TournamentGames;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Plays whatever games of tournaments a shared database has on offer, until it is closed. */
public final class TournamentWorker implements AutoCloseable {
    private final TournamentStore store;
    private final Machine machine;
    private final ProgramCopies copies;
    private final Listener listener;
    private final Map<Integer, TournamentGames> tournaments = new ConcurrentHashMap<>();
    private final Set<String> noted = ConcurrentHashMap.newKeySet();
    private final Worker worker;

    /** Hears what a worker does, from several threads. */
    public interface Listener {
        /** Takes something that the operator should know, safe to print. Each is said once. */
        void note(String text);

        default void played(Tournament tournament, StoredGame game) {}
    }

    public TournamentWorker(Database database, Machine machine, Batch batch, Listener listener) {
        this(database, machine, batch, listener, List.of());
    }

    /** {@code known} are tournaments whose fields this machine has readied already. */
    TournamentWorker(Database database, Machine machine, Batch batch, Listener listener, List<TournamentGames> known) {
        store = new TournamentStore(database);
        copies = copiesOf(database, machine);
        this.machine = machine;
        this.listener = listener;
        known.forEach(games -> tournaments.put(games.tournament().id(), games));
        worker = new Worker(database, batch, new Worker.Jobs() {
            @Override
            public Optional<Batch.Job<?>> find(String id) {
                return job(GameId.parse(id));
            }

            @Override
            public void declined(String id, RuntimeException why) {
                explain(GameId.parse(id), why);
            }
        });
    }

    static ProgramCopies copiesOf(Database database, Machine machine) {
        return new ProgramCopies(database, machine.home().resolve("programs"));
    }

    /** Aborts the games that are running, and hands them back. */
    @Override
    public void close() {
        worker.close();
    }

    private Optional<Batch.Job<?>> job(GameId id) {
        TournamentGames games = tournaments.get(id.tournament());
        Tournament tournament =
                games == null ? Tournament.of(store, store.byId(id.tournament()).orElseThrow()) : games.tournament();
        boolean isReplaced = store.bySource(tournament.source()).orElseThrow().id() != tournament.id();
        if (isReplaced || store.record(tournament.id(), id.fixture().number()).isPresent()) {
            return Optional.empty();
        }
        if (games == null) {
            Field field = new Field(tournament.definition(), Path.of(tournament.source()), machine, this::noteOnce);
            field.fallBackOn(copies);
            games = new TournamentGames(tournament, field);
            tournaments.putIfAbsent(tournament.id(), games);
        }
        return Optional.of(games.job(id.fixture(), game -> listener.played(tournament, game)));
    }

    private void explain(GameId id, RuntimeException why) {
        String cause = why instanceof UncheckedIOException failure
                ? why.getMessage() + ": " + IoErrors.explain(requireNonNull(failure.getCause()))
                : why.getMessage();
        noteOnce(Text.escape("Leaving games of tournament " + id.tournament() + " to other workers. " + cause));
    }

    private void noteOnce(String text) {
        if (noted.add(text)) {
            listener.note(text);
        }
    }
}
