package dev.parlor.morris.internal.search;

import java.time.Duration;

/**
 * When a search ends: at the first limit that it reaches.
 *
 * @param lines how many of the best moves need an exact score
 */
public record Limits(long nanos, long nodes, int depth, int lines) {
    public static final int MAX_DEPTH = 64;
    public static final Limits NONE = new Limits(Long.MAX_VALUE, Long.MAX_VALUE, MAX_DEPTH, 1);

    public Limits withTime(Duration time) {
        return new Limits(time.toNanos(), nodes, depth, lines);
    }

    public Limits withNodes(long value) {
        return new Limits(nanos, value, depth, lines);
    }

    public Limits withDepth(int value) {
        return new Limits(nanos, nodes, Math.min(value, MAX_DEPTH), lines);
    }

    public Limits withLines(int value) {
        return new Limits(nanos, nodes, depth, value);
    }
}
