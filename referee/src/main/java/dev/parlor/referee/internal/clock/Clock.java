package dev.parlor.referee.internal.clock;

import dev.parlor.referee.internal.TimeControl;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One seat's clock. It never reads the time: every instant is handed in, by {@link System#nanoTime}.
 *
 * <p>The referee knows when it read a move, and not when the move was written. So the deadline alone rules nobody out.
 * The referee must also have been awake for a moment after it, long enough to read a move that was waiting.
 *
 * @param control null for a seat that may take its time
 * @param turn null while the seat is not due
 */
public record Clock(
        @Nullable TimeControl control,
        boolean isFirstMove,
        @Nullable Turn turn) {
    private static final long LEAST_READING_TIME = Duration.ofMillis(20).toNanos();
    private static final long MOST_READING_TIME = Duration.ofMillis(250).toNanos();
    private static final int MOST_EXTENSIONS = 3;
    private static final int MOST_RESTARTS = 2;

    /** An alarm this far overdue shows that Parlor itself stood still, after Ctrl-Z say, and its programs with it. */
    private static final long STANDSTILL = Duration.ofSeconds(1).toNanos();

    /**
     * A turn that is being timed.
     *
     * @param opensAt a line that arrived before this was not written for this turn
     * @param extensions how often the alarm has been put off past the deadline, to leave time for reading
     * @param restarts how often the turn has started afresh after a standstill
     */
    public record Turn(long opensAt, long startedAt, long alarmAt, int extensions, int restarts) {}

    public Clock(@Nullable TimeControl control) {
        this(control, true, null);
    }

    public Clock started(long opensAt, long now) {
        return with(new Turn(opensAt, now, now + limit().toNanos(), 0, 0));
    }

    public Clock stopped() {
        return turn == null ? this : new Clock(control, false, null);
    }

    /**
     * The clock after its alarm rang at {@code now}. The first alarm past the limit only sets another, a moment later,
     * so that a move which is waiting can still be read. When that one rings on time, the clock {@link #hasRunOut}.
     * An alarm that rings late shows that Parlor was held up, and is put off again, a few times at most.
     */
    public Clock afterAlarm(long now) {
        if (turn == null || now - turn.alarmAt < 0) {
            return this;
        }
        long overdue = now - turn.alarmAt;
        if (overdue > STANDSTILL && turn.restarts < MOST_RESTARTS) {
            return with(new Turn(turn.opensAt, now, now + limit().toNanos(), 0, turn.restarts + 1));
        }
        if (turn.extensions > 0 && (overdue <= LEAST_READING_TIME || turn.extensions == MOST_EXTENSIONS)) {
            return this;
        }
        // The thread that reads has most likely been held up as long as the alarm was.
        long alarmAt = now + Math.max(LEAST_READING_TIME, Math.min(overdue, MOST_READING_TIME));
        return with(new Turn(turn.opensAt, turn.startedAt, alarmAt, turn.extensions + 1, turn.restarts));
    }

    public boolean hasRunOut(long instant) {
        return turn != null && turn.extensions > 0 && instant - turn.alarmAt >= 0;
    }

    public boolean isRunning() {
        return turn != null;
    }

    public boolean arrivedBeforeTurnOpened(long instant) {
        return turn != null && instant - turn.opensAt < 0;
    }

    /** Empty unless a turn with a limit is being timed. */
    public OptionalLong alarmAt() {
        return turn == null || control == null ? OptionalLong.empty() : OptionalLong.of(turn.alarmAt);
    }

    /** When the time that the seat was told it has is up. Empty unless a turn with a limit is being timed. */
    public OptionalLong deadline() {
        return turn == null || control == null
                ? OptionalLong.empty()
                : OptionalLong.of(
                        turn.startedAt + control.allowance(isFirstMove).toNanos());
    }

    /** The time charged for a move. It is never over the limit: beyond that, the delay was the referee's. */
    public Duration charge(long arrivedAt) {
        long nanos = turn == null ? 0 : Math.max(0, arrivedAt - turn.startedAt);
        return Duration.ofNanos(control == null ? nanos : Math.min(nanos, limit().toNanos()));
    }

    /** The time that the seat is told it has. Zero if it has no limit. */
    public Duration allowance() {
        return control == null ? Duration.ZERO : control.allowance(isFirstMove);
    }

    /** The allowance and the grace. */
    public Duration limit() {
        return control == null ? Duration.ZERO : allowance().plus(control.grace());
    }

    private Clock with(Turn next) {
        return new Clock(control, isFirstMove, next);
    }
}
