package dev.parlor.web.internal.table;

import dev.parlor.game.Games;
import dev.parlor.referee.internal.Threads;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.store.internal.TableStore;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;

/** What all the tables of one lobby share. */
public final class House {
    /** A program may be starting, or finding its way back after a restart, while its first clock runs. */
    public static final TimeControl DEFAULT_TIME =
            new TimeControl(TimeControl.DEFAULT.timeout(), TimeControl.DEFAULT.grace(), Duration.ofSeconds(10));

    final Catalogue catalogue;
    final TableStore store;
    final Limits limits;
    final Semaphore programs;

    /** Engines stop by the clock, so more of them than cores is what lets a quick one pass a slow one. */
    final ExecutorService thinkers = Executors.newFixedThreadPool(
            Math.max(4, 2 * Runtime.getRuntime().availableProcessors()), Threads.named("built-ins"));

    /** Counts the changes that show in the list of tables. */
    final AtomicLong revision = new AtomicLong();

    private final TimeControl programTime;

    /** Programs get {@code programTime} at a table that has no clock. */
    public House(Games games, List<Agent> agents, TableStore store, Limits limits, TimeControl programTime) {
        this.store = store;
        this.limits = limits;
        this.programTime = programTime;
        catalogue = new Catalogue(games, agents, limits);
        programs = new Semaphore(limits.programs());
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Limits limits() {
        return limits;
    }

    TimeControl timeControl(Terms terms) {
        return terms.clock() == 0
                ? programTime
                : new TimeControl(Duration.ofSeconds(terms.clock()), programTime.grace(), programTime.startup());
    }
}
