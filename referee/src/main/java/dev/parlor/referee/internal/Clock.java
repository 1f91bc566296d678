package dev.parlor.referee.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import org.jspecify.annotations.Nullable;

/** Times the turn that is running. Its owner guards it with a lock. Instants are by {@link System#nanoTime}. */
final class Clock {
    private final Runnable alarm;
    private long turnBegan;
    private Duration limit = Duration.ZERO;
    private @Nullable ScheduledFuture<?> armed;
    private long armedFor;

    /** The alarm rings at the limit, but also at times when it has not been reached: ask {@link #hasRunOut}. */
    Clock(Runnable alarm) {
        this.alarm = alarm;
    }

    /** Begins a turn, with no limit as yet. */
    void restart() {
        turnBegan = System.nanoTime();
        limit = Duration.ZERO;
    }

    /** An alarm that is already set for earlier is left alone, since moving it would wake a thread at every move. */
    void setLimit(Duration limit) {
        this.limit = limit;
        long deadline = turnBegan + limit.toNanos();
        if (armed == null || deadline - armedFor < 0) {
            stop();
            armedFor = deadline;
            armed = Threads.after(Duration.ofNanos(deadline - System.nanoTime()), alarm);
        }
    }

    /** Answers an alarm. If the turn still has time left, the alarm is set again. */
    boolean hasRunOut() {
        stop();
        if (isLate(System.nanoTime())) {
            return true;
        }
        if (!limit.isZero()) {
            setLimit(limit);
        }
        return false;
    }

    void stop() {
        if (armed != null) {
            armed.cancel(false);
            armed = null;
        }
    }

    Duration limit() {
        return limit;
    }

    /** Empty if the turn has no limit. */
    Optional<Duration> left() {
        return limit.isZero() ? Optional.empty() : Optional.of(limit.minus(elapsedAt(System.nanoTime())));
    }

    Duration elapsedAt(long instant) {
        return Duration.ofNanos(instant - turnBegan);
    }

    boolean isBeforeTurn(long instant) {
        return instant - turnBegan < 0;
    }

    boolean isLate(long instant) {
        return !limit.isZero() && instant - turnBegan > limit.toNanos();
    }
}
