package dev.parlor.morris.internal.search;

/** Knows the exact result of some positions. */
@FunctionalInterface
public interface Oracle {
    int UNKNOWN = Integer.MIN_VALUE;
    Oracle NONE = position -> UNKNOWN;

    /**
     * The result of a packed position for the side to move: {@code n} for a win and {@code -n} for a loss that takes
     * {@code n} moves of the clock, 0 for a draw, or {@link #UNKNOWN}.
     */
    int probe(long position);
}
