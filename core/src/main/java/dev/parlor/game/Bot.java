package dev.parlor.game;

import java.time.Duration;

/** A built-in player in one seat of one game. It sees only that seat's view. */
@FunctionalInterface
public interface Bot extends AutoCloseable {
    /**
     * Picks one of the view's legal moves. It should answer at once when its thread is interrupted.
     *
     * @param limit the time left on the clock, which it must stay within whatever its settings say
     */
    String choose(View view, Duration limit);

    /** A bot that plays any legal move. */
    static Bot random(Chance chance) {
        return (view, limit) -> chance.pick(view.legalMoves());
    }

    /** Gives back threads and memory when the game is over. */
    @Override
    default void close() {}
}
