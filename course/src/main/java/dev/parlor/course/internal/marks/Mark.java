package dev.parlor.course.internal.marks;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code [[grading]]} table, or lateness, gives a team.
 *
 * @param complete false while games that it depends on are yet to be played
 * @param share of the points, where it was against an opponent
 */
public record Mark(
        String title,
        BigDecimal marks,
        BigDecimal outOf,
        String why,
        boolean complete,
        @Nullable BigDecimal share) {}
