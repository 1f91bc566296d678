package dev.parlor.referee.internal.seat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.referee.internal.process.CpuGuard;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeoutCauseTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # CPU ms, busy ms, busy now, still starting, cause
            990, 1000, true,  false, THINKING
            700, 1000, true,  false, THINKING
            500,  500, true,  false, THINKING
            300, 1000, true,  false, STARVED
            300, 1000, true,  true,  STARVED
            990, 1000, true,  true,  STARTING
            10,     0, false, true,  STARTING
            600,  600, false, false, IDLE
            10,    25, true,  false, IDLE
            """)
    void theCauseFollowsFromWhatItWantedAndWhatItGot(
            long cpu, long busy, boolean isBusy, boolean isStarting, TimeoutCause cause) {
        assertThat(TimeoutCause.of(new CpuGuard.Activity(cpu, busy, isBusy), Duration.ofSeconds(1), isStarting))
                .isEqualTo(cause);
    }

    @Test
    void onlyAnIdleProgramIsToldToFlush() {
        assertThat(TimeoutCause.THINKING.explain(990, false)).contains("0.99 s of CPU time");
        assertThat(Stream.of(TimeoutCause.values())
                        .filter(cause -> cause.explain(0, true).contains("flush")))
                .containsExactly(TimeoutCause.IDLE, TimeoutCause.UNKNOWN);
    }
}
