package dev.parlor.runner.internal;

import com.github.kagkarlsson.scheduler.ScheduledExecutionsFilter;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.StoreException;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Collectors;

/** The games that a shared database has on offer to its workers. A game is known by an id that says all about it. */
public final class JobQueue {
    static final TaskDescriptor<Void> TASK = TaskDescriptor.of("parlor-game-v1");

    private final Database database;
    private final SchedulerClient scheduler;

    public JobQueue(Database database) {
        this.database = database;
        scheduler = SchedulerClient.Builder.create(
                        database.dataSource(), Tasks.oneTime(TASK).execute((instance, context) -> {}))
                .build();
    }

    /** Does nothing if that game is already on offer. */
    public void offer(String id) {
        try {
            scheduler.scheduleIfNotExists(TASK.instance(id).build(), Instant.now());
        } catch (RuntimeException e) {
            throw new StoreException(database.url(), e);
        }
    }

    /** The games that workers hold just now. One that is declined is held only for an instant. */
    public Set<String> taken() {
        try {
            return scheduler
                    .getScheduledExecutionsForTask(
                            TASK.getTaskName(),
                            Void.class,
                            ScheduledExecutionsFilter.all().withPicked(true))
                    .stream()
                    .map(game -> game.getTaskInstance().getId())
                    .collect(Collectors.toSet());
        } catch (RuntimeException e) {
            throw new StoreException(database.url(), e);
        }
    }
}
