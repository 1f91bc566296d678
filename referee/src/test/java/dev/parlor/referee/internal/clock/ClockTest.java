package dev.parlor.referee.internal.clock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.referee.internal.TimeControl;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClockTest {
    private static final long MS = 1_000_000;
    private static final TimeControl CONTROL =
            new TimeControl(Duration.ofMillis(900), Duration.ofMillis(100), Duration.ofSeconds(5));

    /** Its second turn began at 0, so its time is up at 1000 ms. */
    private final Clock clock = new Clock(CONTROL).started(0, 0).stopped().started(0, 0);

    @Test
    void onlyTheFirstTurnHasTheTimeForStartingUp() {
        assertThat(new Clock(CONTROL).started(0, 0).alarmAt()).hasValue(6000 * MS);
        assertThat(clock.alarmAt()).hasValue(1000 * MS);
        assertThat(clock.deadline()).hasValue(900 * MS);
    }

    @Test
    void timeRunsOutOnceTheRefereeHasBeenAwakeForAMomentPastTheLimit() {
        Clock looked = clock.afterAlarm(1000 * MS);

        assertThat(looked.hasRunOut(1019 * MS)).isFalse();
        assertThat(looked.hasRunOut(1020 * MS)).isTrue();
        assertThat(looked.afterAlarm(1021 * MS).hasRunOut(1021 * MS)).isTrue();
    }

    @Test
    void aMoveThatIsReadAfterAHoldUpIsInTimeAndIsChargedNoMoreThanTheLimit() {
        assertThat(clock.hasRunOut(1200 * MS)).isFalse();
        assertThat(clock.afterAlarm(1200 * MS).hasRunOut(1300 * MS)).isFalse();
        assertThat(clock.charge(1300 * MS)).isEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void holdUpsCannotPutTheRulingOffForEver() {
        Clock late = clock;
        long now = 0;
        for (int alarms = 0; alarms < 4; alarms++) {
            now = late.alarmAt().orElseThrow() + 100 * MS;
            late = late.afterAlarm(now);
        }
        assertThat(late.hasRunOut(now)).isTrue();
    }

    @Test
    void afterAStandstillTheTurnStartsAfresh() {
        assertThat(clock.afterAlarm(5000 * MS).alarmAt()).hasValue(6000 * MS);
    }

    @Test
    void standstillsCannotPutTheRulingOffForEver() {
        Clock late = clock;
        long now = 0;
        for (int alarms = 0; alarms < 6; alarms++) {
            now = late.alarmAt().orElseThrow() + 5000 * MS;
            late = late.afterAlarm(now);
        }

        assertThat(late.hasRunOut(now)).isTrue();
    }

    @Test
    void aClockThatIsStoppedOrHasNoLimitNeverRunsOut() {
        assertThat(clock.afterAlarm(1000 * MS).stopped().hasRunOut(9000 * MS)).isFalse();
        assertThat(new Clock(null).started(0, 0).alarmAt()).isEmpty();
    }
}
