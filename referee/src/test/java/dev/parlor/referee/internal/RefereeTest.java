package dev.parlor.referee.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.TestGame.Contender;
import dev.parlor.sample.Countdown;
import dev.parlor.sample.Eventually;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the referee makes of its own delays and faults, none of which may be a player's loss. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RefereeTest {
    private final Contender other = TestGame.builtIn("other", "@best");

    @TempDir
    Path folder;

    @Test
    void aFirstMoveThatIsReadAsSoonAsItsSeatBeginsIsInTurn() {
        Seat eager = new Seat() {
            @Override
            public void begin(Listener referee) {
                long arrivedAt = System.nanoTime();
                Threads.run(() -> referee.onLine("take 1", arrivedAt));
            }
        };

        assertThat(TestGame.play(1, seated(eager), other).forfeits()).isEmpty();
    }

    @Test
    void theSeatThatIsDueIsToldFirstSinceItsClockIsRunning() {
        List<String> told = new CopyOnWriteArrayList<>();
        Referee referee = new Referee(new Countdown(3, 3), Countdown.pileOf(9), Map.of(), RefereeListener.NONE);
        for (String name : List.of("a", "b", "c")) {
            referee.seat(name, following(name, told), null);
        }
        assertThat(referee.start(List.of())).isNotDone();
        referee.submit(0, 0, "take 1", System.nanoTime());
        told.clear();

        referee.submit(1, 1, "take 1", System.nanoTime());

        assertThat(told).containsExactly("c", "a");
        referee.close();
    }

    @Test
    void linesAreSentBeforeTheyAreShown() {
        TrafficListener slowTerminal = (channel, line) -> {
            try {
                if (line.equals("go")) {
                    Eventually.until("the program has its lines", () -> Files.exists(folder.resolve("heard")));
                }
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        };

        TestGame game = TestGame.play(1, program("read seat; touch heard; echo take 1", slowTerminal), other);

        assertThat(game.forfeits()).isEmpty();
    }

    @Test
    void aMoveWrittenInTimeCountsThoughItsReaderWasBusyWithAnEarlierLine() {
        TrafficListener slowTerminal = (channel, line) -> {
            if (channel == TrafficListener.Channel.OUTPUT && line.isEmpty()) {
                assertThatCode(() -> Thread.sleep(2500)).doesNotThrowAnyException();
            }
        };
        Contender punctual = program("read seat; echo; sleep 0.2; echo take 1; read go; read end", slowTerminal);

        assertThat(TestGame.play(1, TestGame.clock(2, 0, 0), false, punctual, other)
                        .forfeits())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo hello; sleep 600", "echo hello >&2; exit 1"})
    void aFailureWhileFollowingAProgramStopsTheGame(String script) {
        TrafficListener broken = (channel, line) -> {
            if (line.equals("hello")) {
                throw new IllegalStateException("no room");
            }
        };

        assertThatThrownBy(() -> TestGame.play(9, program(script, broken), other))
                .hasCauseInstanceOf(BadInputException.class)
                .hasMessageContaining("no room");
    }

    @Test
    void aBuiltInThatFindsTheHeapFullDoesNotLose() {
        Seat unlucky = Seats.ofBot((view, limit) -> {
            throw new OutOfMemoryError("Java heap space");
        });

        assertThatThrownBy(() -> TestGame.play(9, seated(unlucky), other))
                .hasCauseInstanceOf(BadInputException.class)
                .hasMessageContaining("this machine cannot run a built-in player");
    }

    private static Seat following(String name, List<String> told) {
        return new Seat() {
            @Override
            public void tell(List<String> lines) {
                told.add(name);
            }
        };
    }

    private static Contender seated(Seat seat) {
        return new Contender("subject", (game, clock, lenient, cores) -> seat);
    }

    private Contender program(String script, TrafficListener traffic) {
        Program program = Program.in(folder, "sh -c '" + script + "'");
        return new Contender(
                "subject", (game, clock, lenient, cores) -> Seats.ofProgram(program, game, clock, cores, traffic));
    }
}
