package dev.parlor.morris.internal.search;

import java.time.Duration;

/**
 * When a search ends: at the first limit that it reaches.
 *
 * @param lines how many of the best moves need an exact score
 */
public record SearchLimits(long nanos, long nodes, int depth, int lines) {
    public static final int MAX_DEPTH = 64;
    public static final SearchLimits NONE = new SearchLimits(Long.MAX_VALUE, Long.MAX_VALUE, MAX_DEPTH, 1);

    public SearchLimits withTime(Duration time) {
        return new SearchLimits(time.toNanos(), nodes, depth, lines);
    }

    public SearchLimits withNodes(long value) {
        return new SearchLimits(nanos, value, depth, lines);
    }

    public SearchLimits withDepth(int value) {
        return new SearchLimits(nanos, nodes, Math.min(value, MAX_DEPTH), lines);
    }

    public SearchLimits withLines(int value) {
        return new SearchLimits(nanos, nodes, depth, value);
    }
}
