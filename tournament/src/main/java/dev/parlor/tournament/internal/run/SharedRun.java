package dev.parlor.tournament.internal.run;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.StoreException;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.schedule.Fixture;
import dev.parlor.tournament.internal.schedule.Ledger;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;

/** Hands a tournament's games to the workers of its database, round by round, and follows their results. */
public final class SharedRun {
    private static final int MOST_ON_OFFER = 2000;
    private static final Duration POLL = Duration.ofMillis(200);

    /** A server that is down for this long is given up on. The same command carries on when it is back. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Database database;
    private final SchedulerClient scheduler;
    private final Tournament tournament;
    private final Ledger ledger;
    private final Set<Integer> onOffer = new HashSet<>();

    public SharedRun(Database database, Tournament tournament, Ledger ledger) {
        this.database = database;
        this.tournament = tournament;
        this.ledger = ledger;
        scheduler = SchedulerClient.Builder.create(
                        database.dataSource(), Tasks.oneTime(GameTask.KIND).execute((instance, context) -> {}))
                .build();
    }

    /** Goes on until the ledger is finished. {@code progress} is called on this thread, several times a second. */
    public void play(Runnable progress) throws InterruptedException {
        long lastContact = System.nanoTime();
        while (!ledger.isFinished()) {
            try {
                offerGames();
                Thread.sleep(POLL.toMillis());
                tournament.store().forEachGame(tournament.id(), ledger.firstPending(), game -> {
                    ledger.add(game);
                    onOffer.remove(game.number());
                });
                lastContact = System.nanoTime();
            } catch (StoreException e) {
                if (System.nanoTime() - lastContact > PATIENCE.toNanos()) {
                    throw e;
                }
                Thread.sleep(POLL.toMillis());
            }
            progress.run();
        }
    }

    private void offerGames() {
        for (Iterator<Fixture> pending = ledger.pending(); pending.hasNext() && onOffer.size() < MOST_ON_OFFER; ) {
            Fixture fixture = pending.next();
            if (!onOffer.contains(fixture.number())) {
                offer(fixture);
                onOffer.add(fixture.number());
            }
        }
    }

    private void offer(Fixture fixture) {
        try {
            scheduler.scheduleIfNotExists(new GameTask(tournament.id(), fixture).instance(), Instant.now());
        } catch (RuntimeException e) {
            throw new StoreException(database.url(), e);
        }
    }
}
