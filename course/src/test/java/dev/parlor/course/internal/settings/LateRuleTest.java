package dev.parlor.course.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LateRuleTest {
    private static final Instant DEADLINE = Instant.parse("2027-03-01T23:59:00Z");
    private static final LateRule RULE = new LateRule(Optional.of(DEADLINE), BigDecimal.ZERO, BigDecimal.ZERO);

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, 0", "1, 1", "86400, 1", "86401, 2"})
    void everyDayThatHasBegunCounts(long secondsAfter, long days) {
        assertThat(RULE.daysLate(true, DEADLINE.plusSeconds(secondsAfter))).isEqualTo(days);
    }

    @Test
    void withoutATimeTheDownloadsWordDecides() {
        assertThat(RULE.daysLate(true, null)).isOne();
        assertThat(RULE.daysLate(false, null)).isZero();
    }
}
