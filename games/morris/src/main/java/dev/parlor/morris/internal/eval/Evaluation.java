package dev.parlor.morris.internal.eval;

/** Judges a position whose game is not over, without looking ahead. */
@FunctionalInterface
public interface Evaluation {
    /** What stands for log-odds of 1 in a score. */
    int SCALE = 256;

    /** Returns an {@link Estimate}. {@code rows} is scratch space for {@link Features#ACTIVE} numbers. */
    int evaluate(long position, Matchup matchup, int[] rows);

    /** Whether its scores leave out where opponents go wrong, so that the favourite has to search for traps. */
    default boolean needsTraps() {
        return false;
    }

    /** The pruning that suits its scores. */
    default Pruning pruning() {
        return Pruning.TUNED;
    }
}
