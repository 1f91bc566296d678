package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.time.Duration;

/**
 * How long a seat that has a clock may take.
 *
 * @param timeout the stated limit for each move
 * @param grace how far over the limit a move is still accepted
 * @param startup what is added to a seat's first move
 */
public record TimeControl(Duration timeout, Duration grace, Duration startup) {
    public static final TimeControl DEFAULT =
            new TimeControl(Duration.ofSeconds(5), Duration.ofMillis(500), Duration.ZERO);
    public static final int MAX_SECONDS = 86_400;

    public TimeControl {
        if (timeout.isZero()) {
            throw new BadInputException("the timeout must be more than 0 seconds");
        }
    }

    /** A time that a user gave in seconds, or else a {@link BadInputException} that names what it is for. */
    public static Duration seconds(String what, double seconds) {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw new BadInputException(what + " must be from 0 to " + MAX_SECONDS + " seconds");
        }
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    /** A duration in seconds, for people: "5.5 s". */
    public static String words(Duration time) {
        return Text.plain(time.toMillis() / 1e3) + " s";
    }

    public TimeControl withTimeout(Duration other) {
        return new TimeControl(other, grace, startup);
    }

    /** The time that a seat is told it has for a move. */
    public Duration allowance(boolean firstMove) {
        return firstMove ? timeout.plus(startup) : timeout;
    }
}
