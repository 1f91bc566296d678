package dev.parlor.referee.internal.clock;

import dev.parlor.referee.internal.Threads;
import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import org.jspecify.annotations.Nullable;

/** Runs a task no later than a given instant, by {@link System#nanoTime}. Its owner guards it with a lock. */
public final class Alarm {
    private final Runnable task;
    private @Nullable ScheduledFuture<?> pending;
    private long setFor;

    public Alarm(Runnable task) {
        this.task = task;
    }

    /** An alarm that is set for earlier is left alone, since moving it would wake a thread at every move. */
    public void ringBy(long instant) {
        if (pending == null || instant - setFor < 0) {
            cancel();
            setFor = instant;
            pending = Threads.after(Duration.ofNanos(instant - System.nanoTime()), task);
        }
    }

    /** The task calls this too, before it sets the alarm again. */
    public void cancel() {
        if (pending != null) {
            pending.cancel(false);
            pending = null;
        }
    }
}
