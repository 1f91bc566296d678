package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.eval.Estimate;

/**
 * The scale of scores, always for the side to move. From the top: wins that the search saw to the end (the sooner the
 * higher), wins read from the endgame tables, and the network's estimates. Losses mirror wins.
 */
public final class Scores {
    public static final int MAX_PLY = 100;
    public static final int DRAW = 0;

    static final int WIN = 30_000;
    static final int TABLE_WIN = 29_000;
    static final int INFINITE = WIN + 1;
    static final int MAX_ESTIMATE = Estimate.MAX_SCORE;

    private Scores() {}

    /** Whether the score is a certain win or loss. */
    public static boolean isProven(int score) {
        return Math.abs(score) > MAX_ESTIMATE;
    }

    /** Whether the score is a win or loss whose length is known. */
    public static boolean hasKnownEnd(int score) {
        return Math.abs(score) > TABLE_WIN;
    }

    /** The moves of both sides until the game ends, for a score that {@link #hasKnownEnd}. */
    public static int movesToEnd(int score) {
        return WIN - Math.abs(score);
    }

    static boolean isLoss(int score) {
        return score < -MAX_ESTIMATE;
    }

    /** Adds to an estimate, and leaves a proof as it is. */
    static int shifted(int score, int amount) {
        return isProven(score) ? score : Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score + amount));
    }

    /** Makes a proven result {@code plies} moves more distant. The table counts from its node, not from the root. */
    static int delayed(int score, int plies) {
        return isProven(score) ? score - Integer.signum(score) * plies : score;
    }
}
