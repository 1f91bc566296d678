package dev.parlor.referee.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import org.jspecify.annotations.Nullable;

/** Times the turn that is running. Its owner guards it with a lock. Instants are by {@link System#nanoTime}. */
final class Clock {
    /** An alarm this far overdue shows that Parlor itself stood still, after Ctrl-Z say, and its programs with it. */
    private static final Duration STALL = Duration.ofSeconds(1);

    private final Runnable alarm;
    private long turnBegan;
    private long runningSince;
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
        runningSince = turnBegan;
        limit = Duration.ZERO;
    }

    /** An alarm that is already set for earlier is left alone, since moving it would wake a thread at every move. */
    void setLimit(Duration limit) {
        this.limit = limit;
        long deadline = runningSince + limit.toNanos();
        if (armed == null || deadline - armedFor < 0) {
            stop();
            armedFor = deadline;
            armed = Threads.after(Duration.ofNanos(deadline - System.nanoTime()), alarm);
        }
    }

    /** Answers an alarm. If the turn still has time left, the alarm is set again. */
    boolean hasRunOut() {
        boolean isLate = isLate(System.nanoTime());
        stop();
        if (!isLate && !limit.isZero()) {
            setLimit(limit);
        }
        return isLate;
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
        return Duration.ofNanos(Math.max(0, instant - runningSince));
    }

    boolean isBeforeTurn(long instant) {
        return instant - turnBegan < 0;
    }

    /** After a stall, the turn's time starts afresh. */
    boolean isLate(long instant) {
        if (armed != null && instant - armedFor > STALL.toNanos()) {
            runningSince = instant;
            stop();
        }
        return !limit.isZero() && instant - runningSince > limit.toNanos();
    }
}
