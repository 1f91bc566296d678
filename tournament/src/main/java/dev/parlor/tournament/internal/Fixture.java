package dev.parlor.tournament.internal;

import java.util.List;

/**
 * One scheduled game.
 *
 * @param number its stable id within the tournament, from 1
 * @param agents in seat order
 * @param setupSeed decides its deal, which it shares with the games that only turn its table
 * @param opening its number among the tournament's {@link Openings}, or {@link #OPENING_BY_SEED}
 */
public record Fixture(int number, List<Integer> agents, long setupSeed, int opening) {
    /** Stands for a built-in that fills a table, and is not ranked. */
    public static final int FILLER = -1;

    /** In the first pairing version, the setup's seed decides the opening too. */
    public static final int OPENING_BY_SEED = -1;
}
