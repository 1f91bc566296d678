package dev.parlor.tournament.internal;

import dev.parlor.game.Chance;

/** Derives one game's seeds from the tournament's, so that a game is the same wherever and whenever it is played. */
public final class Seeds {
    private Seeds() {}

    public static long of(long seed, long... path) {
        long mixed = seed;
        for (long step : path) {
            mixed = Chance.seeded(Chance.seeded(mixed).nextLong() + step).nextLong();
        }
        return mixed;
    }
}
