package dev.parlor.tournament.internal.run;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.StoreException;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.store.internal.TournamentStore;
import dev.parlor.tournament.internal.Tournament;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Plays whatever games a database has on offer, until it is closed. */
public final class Worker implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(250);
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** A worker that is wrongly given up costs only time: of two results for a game, the first stands. */
    private static final int MISSED_HEARTBEATS = 6;

    /** Having handed a game back, a lane rests, so that it does not keep that game from a worker that can play it. */
    private static final Duration REST = Duration.ofMillis(600);

    private final TournamentStore store;
    private final Machine machine;
    private final Listener listener;
    private final Map<Integer, Arena> arenas = new ConcurrentHashMap<>();
    private final Set<String> complaints = ConcurrentHashMap.newKeySet();
    private final Scheduler scheduler;

    /** Hears what a worker does, from several threads. */
    public interface Listener {
        /** Takes something that the operator should know. Each is said once. */
        void complain(String problem);

        default void played(Tournament tournament, StoredGame game) {}
    }

    public Worker(Database database, Machine machine, int concurrency, Listener listener) {
        store = new TournamentStore(database);
        this.machine = machine;
        this.listener = listener;
        CustomTask<Void> task = Tasks.custom(GameTask.KIND)
                .onDeadExecutionRevive()
                .onFailure((failed, operations) ->
                        operations.reschedule(failed, Instant.now().plus(REST)))
                .execute((instance, context) -> attempt(GameTask.of(instance.getId())));
        scheduler = Scheduler.create(database.dataSource(), task)
                .threads(concurrency)
                // It takes no more games than it has lanes, so that none waits here while another worker is idle.
                .pollUsingLockAndFetch(1 - 0.5 / concurrency, 1)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(1))
                .build();
        scheduler.start();
    }

    /** Aborts the games that are running, and hands them back. */
    @Override
    public void close() {
        scheduler.stop();
    }

    private CompletionHandler<Void> attempt(GameTask task) {
        try {
            play(task);
            return (completed, operations) -> operations.remove();
        } catch (InterruptedException leaving) {
            return (completed, operations) -> operations.reschedule(completed, Instant.now());
        } catch (RuntimeException e) {
            String cause = e instanceof StoreException
                    ? e.getMessage() + ": " + requireNonNull(e.getCause()).getMessage()
                    : e.getMessage();
            String problem = "Leaving games of tournament " + task.tournament() + " to other workers. " + cause;
            if (complaints.add(problem)) {
                listener.complain(problem);
            }
            return (completed, operations) -> {
                operations.reschedule(completed, Instant.now());
                LockSupport.parkNanos(REST.toNanos());
            };
        }
    }

    private void play(GameTask task) throws InterruptedException {
        Arena arena = arenas.computeIfAbsent(
                task.tournament(),
                id -> new Arena(Tournament.of(store, store.byId(id).orElseThrow()), machine));
        Tournament tournament = arena.tournament();
        boolean isReplaced = store.bySource(tournament.source()).orElseThrow().id() != tournament.id();
        if (!isReplaced
                && store.record(tournament.id(), task.fixture().number()).isEmpty()) {
            arena.play(task.fixture()).ifPresent(game -> listener.played(tournament, game));
        }
    }
}
