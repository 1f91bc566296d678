package dev.parlor.referee.internal;

import dev.parlor.game.View;
import dev.parlor.lobby.Forfeit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One player's place in one game. The referee calls it with its lock held, so only {@link #close} may wait. */
public interface Seat {
    /** A seat's way to the referee, from any thread. */
    interface Voice {
        /**
         * Hands over a line that should be a move.
         *
         * @param at when it arrived, by {@link System#nanoTime}
         * @return whether the referee wants to hear any more from this seat
         */
        boolean say(String line, long at);

        /** Reports that the player cannot go on. It forfeits when it is next due. */
        void fail(Forfeit.Reason reason, String detail);
    }

    /** Called once, before anything else. The seat may speak from now on. */
    void begin(Voice voice);

    /** Passes on protocol lines. */
    default void tell(List<String> lines) {}

    /** Says that the seat is due. A program already knows that from its lines. */
    default void ask(View view, Duration limit) {}

    /** A person does not forfeit by an illegal or untimely move, and is asked again. */
    default boolean isPerson() {
        return false;
    }

    /** Whether the seat forfeits if it does not move in time. */
    default boolean hasClock() {
        return !isPerson();
    }

    /** Tells a person why a move was refused. */
    default void refuse(String why) {}

    /** How the player ended, if it is known to have. Silence is then a crash rather than a timeout. */
    default Optional<String> death() {
        return Optional.empty();
    }

    /** The end of what the player wrote to its standard error. */
    default String stderr() {
        return "";
    }

    /** Sends the last protocol line. Nothing is asked of the seat afterwards. */
    default void dismiss(String endLine) {}

    /** Ends whatever the seat started, and returns when it is gone. It may be called more than once. */
    default void close() {}
}
