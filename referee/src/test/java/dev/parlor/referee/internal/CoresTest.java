package dev.parlor.referee.internal;

import static dev.parlor.referee.internal.TestGame.PATIENT;
import static dev.parlor.referee.internal.TestGame.clock;
import static dev.parlor.referee.internal.TestGame.onGo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.referee.internal.TestGame.Contender;
import dev.parlor.sample.Countdown;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What programs get of the processor, and what they are told when their time runs out. */
@Timeout(180)
class CoresTest {
    private static final String SPIN = "while :; do :; done";
    private static final String TAKE_ONE = "echo take 1";

    /** Waits until the process in the file "spinner" is in a state, and ends the program if that never comes. */
    private static final String AWAIT = """
            await() {
              for try in $(seq 600); do
                [ -s spinner ] && grep -q "$1" /proc/$(cat spinner)/$2 && return
                sleep 0.05
              done
              exit 1
            }
            """;

    @TempDir
    Path folder;

    private Cores machine;
    private Cores oneCore;

    @BeforeEach
    void findCores() {
        machine = Cores.ofMachine();
        Needs.require(machine.ids().size() >= 2, "Linux with taskset and two cores");
        oneCore = new Cores(machine.ids().subList(0, 1), true);
    }

    @Test
    void coresAreSplitEquallyOrNotAtAll() {
        Cores five = new Cores(List.of(0, 1, 2, 3, 4), true);

        assertThat(five.split(2)).containsExactly(new Cores(List.of(0, 1), true), new Cores(List.of(2, 3), true));
        assertThat(five.split(6)).hasSize(6).containsOnly(new Cores(five.ids(), false));
        assertThat(Cores.SHARED.split(2)).containsOnly(Cores.SHARED);
    }

    @Test
    void eachProgramRunsOnCoresOfItsOwnUnlessTheyAreShared() throws IOException {
        String tell = onGo("grep Cpus_allowed_list /proc/self/status | cut -f2 >&2; " + TAKE_ONE);
        Cores two = new Cores(machine.ids().subList(0, 2), true);

        TestGame apart = play(2, PATIENT, two, program("a", tell), program("b", tell));
        TestGame shared = play(2, PATIENT, Cores.SHARED, program("a", tell), program("b", tell));

        for (int seat = 0; seat < 2; seat++) {
            assertThat(apart.linesOf(seat).get(0).text("stderr"))
                    .isEqualTo(two.ids().get(seat).toString());
            assertThat(shared.linesOf(seat).get(0).text("stderr")).containsPattern("[-,]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sh -c 'echo $$ > spinner; %s' &", "(setsid sh -c 'echo $$ > spinner; %s' &);"})
    void onOneCoreAProgramThatWorksOutOfTurnIsPausedAndGoesOnInItsTurn(String background) throws Exception {
        Contender hog =
                program("hog", AWAIT + background.formatted(SPIN) + onGo("await 'State:.R' status; " + TAKE_ONE));
        Contender watcher = program("watcher", AWAIT + onGo("await 'State:.T' status; " + TAKE_ONE));

        TestGame game = play(6, PATIENT, oneCore, watcher, hog);

        assertThat(game.forfeits()).isEmpty();
        Eventually.ends(Eventually.pidIn(folder.resolve("spinner")));
    }

    @Test
    void onOneCoreAMoveOutOfTurnIsStillOutOfOrder() throws IOException {
        Contender hasty = program("hasty", "sleep 0.3; " + TAKE_ONE + "; sleep 600");

        assertThat(play(9, PATIENT, oneCore, program("slow", "sleep 600"), hasty)
                        .result()
                        .reason())
                .isEqualTo("out-of-order");
    }

    @Test
    void aProgramThatMovesToAnothersCoreIsPutBack() throws IOException {
        Cores two = new Cores(machine.ids().subList(0, 2), true);
        String trespass = "taskset -c " + two.ids().get(0) + " sh -c 'echo $$ > spinner; " + SPIN + "' &";
        Contender watcher = program(
                "watcher", AWAIT + onGo("await 'allowed_list:." + two.ids().get(1) + "$' status; " + TAKE_ONE));

        assertThat(play(1, PATIENT, two, watcher, program("hog", trespass + onGo(TAKE_ONE)))
                        .forfeits())
                .isEmpty();
    }

    @Test
    void aMoveHasTheProcessorTimeOfTheProgramAndItsChildren() throws IOException {
        Contender worker = program("worker", onGo("sh -c 'ulimit -t 1; " + SPIN + "' 2> /dev/null; " + TAKE_ONE));
        Contender sleeper = program("sleeper", onGo("sleep 0.5; " + TAKE_ONE));

        TestGame game = play(2, PATIENT, machine, worker, sleeper);

        assertThat(game.linesOf(0).get(0).number("cpu_ms")).isBetween(900, 1300);
        assertThat(game.linesOf(1).get(0).number("cpu_ms")).isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            read seat; read go; sleep 600              | It was idle, having used 0.*probably not flushed
            read seat; read go; printf take; sleep 600 | It wrote "take" with no newline
            sleep 600; read seat                       | It was still starting.*--startup
            """)
    void aTimeoutSaysWhatTheProgramWasDoing(String script, String words) throws IOException {
        TestGame game = play(9, clock(1, 0, 0), machine, program("late", script), program("other", "sleep 600"));

        assertThat(game.forfeit().detail()).containsPattern(words);
        assertThat(game.hasStarvedSeat()).isFalse();
    }

    @Test
    void aProgramThatOtherWorkKeptFromItsCoreIsSaidToBeStarved() throws IOException {
        Process hog = new ProcessBuilder(
                        "timeout", "60", "taskset", "-c", oneCore.ids().get(0).toString(), "sh", "-c", SPIN)
                .start();
        try {
            Contender modest = program("modest", "read seat; read go; exec nice -n 15 sh -c '" + SPIN + "'");
            TestGame game = play(9, clock(1, 0, 0), oneCore, modest, program("other", "sleep 600"));

            assertThat(game.forfeit().detail()).contains("It was starved").doesNotContain("flush");
            assertThat(game.hasStarvedSeat()).isTrue();
        } finally {
            hog.destroy();
        }
    }

    private static TestGame play(int pile, TimeControl clock, Cores cores, Contender... contenders) {
        return TestGame.play(new Countdown(2, 4), pile, clock, false, cores, contenders);
    }

    private Contender program(String name, String script) throws IOException {
        Files.writeString(folder.resolve(name + ".sh"), script);
        return TestGame.program(name, Program.in(folder, "sh " + name + ".sh").exitingWithin(Duration.ZERO));
    }
}
