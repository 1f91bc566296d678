package dev.parlor.course.internal.settings;

import dev.parlor.tournament.internal.Section;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What lateness costs, as shares of the marks that a team earned.
 *
 * @param penalty taken once
 * @param perDay taken besides, for each day that has begun
 */
public record LateRule(Optional<Instant> deadline, BigDecimal penalty, BigDecimal perDay) {
    static LateRule read(Section table) {
        table.allowOnly(List.of("deadline", "penalty", "per_day"));
        return new LateRule(
                table.moment("deadline"),
                table.decimal("penalty", 1).orElse(BigDecimal.ZERO),
                table.decimal("per_day", 1).orElse(BigDecimal.ZERO));
    }

    /** The days begun since the deadline. A download that only says "late" counts as one. */
    public long daysLate(boolean isMarkedLate, @Nullable Instant submittedAt) {
        if (deadline.isEmpty() || submittedAt == null) {
            return isMarkedLate ? 1 : 0;
        }
        Duration over = Duration.between(deadline.get(), submittedAt);
        return submittedAt.isAfter(deadline.get()) ? over.minusNanos(1).toDays() + 1 : 0;
    }

    public BigDecimal shareLost(long daysLate) {
        return daysLate == 0
                ? BigDecimal.ZERO
                : penalty.add(perDay.multiply(BigDecimal.valueOf(daysLate))).min(BigDecimal.ONE);
    }
}
