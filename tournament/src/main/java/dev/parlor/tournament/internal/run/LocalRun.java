package dev.parlor.tournament.internal.run;

import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.play.Lanes;
import dev.parlor.tournament.internal.schedule.Ledger;

/** Plays a tournament on this machine alone. What is to be played follows from what is stored, so there is no queue. */
public final class LocalRun {
    private LocalRun() {}

    /** Plays until the ledger is finished. {@code progress} is called on this thread after each game. */
    public static void play(Tournament tournament, Ledger ledger, Machine machine, int concurrency, Runnable progress)
            throws InterruptedException {
        Arena arena = new Arena(tournament, machine);
        try (Lanes lanes = new Lanes(concurrency)) {
            while (!ledger.isFinished()) {
                lanes.run(ledger.pending(), arena::play, stored -> {
                    stored.ifPresent(ledger::add);
                    progress.run();
                    return true;
                });
                // Another process may have stored some of these games first.
                tournament.store().forEachGame(tournament.id(), ledger.firstPending(), ledger::add);
            }
        }
    }
}
