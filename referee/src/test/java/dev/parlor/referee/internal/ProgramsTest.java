package dev.parlor.referee.internal;

import static dev.parlor.referee.internal.TestGame.PATIENT;
import static dev.parlor.referee.internal.TestGame.builtIn;
import static dev.parlor.referee.internal.TestGame.clock;
import static dev.parlor.referee.internal.TestGame.onGo;
import static dev.parlor.referee.internal.TestGame.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.referee.internal.TestGame.Contender;
import dev.parlor.referee.internal.process.StderrReader;
import dev.parlor.sample.Countdown;
import dev.parlor.sample.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the referee treats programs, each a real child process. */
@Timeout(120)
class ProgramsTest {
    private static final String TAKE_ONE = "echo take 1";

    @TempDir
    Path folder;

    @Test
    void anAnswerInsideTheGraceIsAccepted() throws IOException {
        TestGame game = play(1, clock(0.1, 60, 0), false, eachTurn("sleep 0.3; " + TAKE_ONE), steady());

        assertThat(game.result().reason()).isEqualTo("last");
        assertThat(game.moves().get(0).took()).isGreaterThan(Duration.ofMillis(299));
    }

    @Test
    void startupTimeIsForTheFirstMoveOnly() throws IOException {
        TestGame game = play(9, clock(0.1, 0, 60), false, eachTurn("sleep 0.4; " + TAKE_ONE), steady());

        assertThat(game.moves()).hasSize(2);
        assertThat(game.result().reason()).isEqualTo("timeout");
    }

    @Test
    void theClockRunsFromTheLineThatGaveTheTurn() throws IOException {
        TestGame game = play(2, eachTurn("sleep 1; " + TAKE_ONE), steady());

        assertThat(game.moves().get(1).took()).isLessThan(game.moves().get(0).took());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 600", "printf 'take 1'; sleep 600", "yes ''"})
    void silenceOrAnUnendedLineIsATimeout(String behaviour) throws IOException {
        TestGame game = play(9, clock(0.2, 0.1, 0), false, eachTurn(behaviour), steady());

        assertThat(game.result().endLine()).isEqualTo("END: steady WINS! subject LOSES! Time out!");
        assertThat(game.result().reason()).isEqualTo("timeout");
        assertThat(game.forfeit().detail()).startsWith("no move came within 0.3 s");
    }

    @Test
    void anExitIsACrashWithItsCodeAndStderr() throws IOException {
        TestGame game = play(9, eachTurn("echo 'no such point' >&2; exit 7"), steady());

        assertThat(game.result().endLine()).isEqualTo("END: steady WINS! subject LOSES! Time out!");
        assertThat(game.forfeit())
                .isEqualTo(new Forfeit(Forfeit.Reason.CRASH, "it exited with code 7.", "no such point"));
    }

    @Test
    void closingTheOutputIsACrash() throws IOException {
        assertThat(play(9, eachTurn("exec >&-; sleep 600"), steady()).forfeit())
                .isEqualTo(new Forfeit(Forfeit.Reason.CRASH, "it closed its standard output.", ""));
    }

    @Test
    void anExitIsACrashAtOnceThoughAChildHoldsTheOutputOpen() throws IOException {
        TestGame game = play(9, clock(600, 0, 0), false, eachTurn("sleep 600 & exit 3"), steady());

        assertThat(game.forfeit()).isEqualTo(new Forfeit(Forfeit.Reason.CRASH, "it exited with code 3.", ""));
    }

    @Test
    void anEarlyExitCountsOnlyWhenTheMoveFallsDue() throws IOException {
        Contender slow = program("slow", onGo("sleep 0.6; " + TAKE_ONE));

        assertThat(play(1, slow, program("subject", "exit 1")).forfeits()).isEmpty();
        TestGame longer = play(9, slow, program("subject", "exit 1"));
        assertThat(longer.moves()).hasSize(1);
        assertThat(longer.result().reason()).isEqualTo("crash");
    }

    @Test
    void anIllegalMoveIsExplainedWithWhatWasLegal() throws IOException {
        TestGame game = play(2, eachTurn("echo take 3"), steady());

        assertThat(game.result().endLine()).isEqualTo("END: steady WINS! subject LOSES! Invalid move!");
        assertThat(game.forfeit().detail())
                .isEqualTo(
                        "\"take 3\" is not legal: a move takes 1 to 3, and no more than is left. Legal moves: take 1, take 2.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"printf '\\033[2Jthinking\\ntake 1\\n'", "printf 'take 1\\n\\033[2Jthinking\\n'"})
    void otherTextIsInvalidUnlessTheRefereeIsLenient(String behaviour) throws IOException {
        Forfeit forfeit = play(5, eachTurn(behaviour), steady()).forfeit();

        assertThat(forfeit.reason()).isEqualTo(Forfeit.Reason.INVALID);
        assertThat(forfeit.detail()).contains("\"\\x1b[2Jthinking\"", "belongs on stderr");
        assertThat(play(5, PATIENT, true, eachTurn(behaviour), steady()).forfeits())
                .isEmpty();
    }

    @Test
    void aMoveDuringTheOpponentsTurnIsOutOfOrder() throws IOException {
        TestGame game = play(9, program("thinker", "sleep 600"), program("subject", TAKE_ONE + "; sleep 600"));

        assertThat(game.result().endLine()).isEqualTo("END: thinker WINS! subject LOSES! Out-of-order move!");
        assertThat(game.result().reason()).isEqualTo("out-of-order");
    }

    @Test
    void twoMovesAtOnceAreOutOfOrderHoweverFastTheOpponentIs() throws IOException {
        TestGame game = play(90, eachTurn("printf 'take 1\\ntake 1\\n'"), builtIn("fast", "@random"));

        assertThat(game.result().reason()).isEqualTo("out-of-order");
        assertThat(game.moves()).filteredOn(move -> move.seat() == 0).hasSize(1);
    }

    @Test
    void anUntidyMoveIsAcceptedAndPassedOnInCanonicalForm() throws IOException {
        Contender untidy = eachTurn("printf '\\357\\273\\277\\r\\n\\n  TAKE\\t 2 \\r\\n\\r\\n'");

        play(2, untidy, program("listener", "cat > heard"));

        assertThat(folder.resolve("heard")).hasContent("seat 1\ntake 2\nEND: subject took the last.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            printf 'take \\377\\n'  ; bytes that are not UTF-8
            cat /dev/zero           ; a line of more than 64 KiB
            printf 'take 1%65531s\\n' '' ; a line of more than 64 KiB
            """)
    void badBytesAndEndlessLinesAreInvalid(String behaviour, String complaint) throws IOException {
        Forfeit forfeit = play(9, eachTurn(behaviour), steady()).forfeit();

        assertThat(forfeit.reason()).isEqualTo(Forfeit.Reason.INVALID);
        assertThat(forfeit.detail()).contains(complaint).hasSizeLessThan(500);
    }

    @Test
    void aLineOfExactlyTheLimitIsRead() throws IOException {
        assertThat(play(1, eachTurn("printf 'take 1%65530s\\n' ''"), steady()).forfeits())
                .isEmpty();
    }

    @Test
    void aFloodOfStderrBlocksNobodyAndOnlyItsEndIsKept() throws IOException {
        Forfeit forfeit = play(9, eachTurn("head -c 20000000 /dev/zero >&2; echo farewell >&2; exit 1"), steady())
                .forfeit();

        assertThat(forfeit.stderr()).endsWith("farewell").hasSizeLessThanOrEqualTo(StderrReader.KEPT_BYTES);
    }

    @Test
    void aProgramThatStopsReadingBlocksNobody() throws Exception {
        Seat deaf = program("deaf", "echo $$ > self; sleep 600")
                .opener()
                .open(new Countdown(2, 2), PATIENT, false, Cores.SHARED);
        long pid = Eventually.pidIn(folder.resolve("self"));

        IntStream.range(0, 1000).forEach(unused -> deaf.tell(List.of("x".repeat(1000))));
        deaf.dismiss("END");
        deaf.close();

        Eventually.ends(pid);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"printf 'take 1\\ntake 1\\nhooray\\n'", "echo take 1; kill -SEGV $$", "echo take 1; exit 0"})
    void whatFollowsTheDecidingMoveIsIgnored(String behaviour) throws IOException {
        TestGame game = play(1, eachTurn(behaviour), steady());

        assertThat(game.forfeits()).isEmpty();
        assertThat(game.result().winners()).containsExactly(0);
    }

    @Test
    void aSpinningProgramAndAllItsChildrenAreEnded() throws Exception {
        String script = """
                trap '' TERM
                echo $$ > self
                env -i sleep 600 & echo $! > child
                (sleep 600 & echo $! > orphan)
                echo take 1
                while :; do read -r _; done
                """;

        play(1, program("subject", script), steady());

        for (String process :
                Files.isDirectory(Path.of("/proc")) ? List.of("self", "child", "orphan") : List.of("self", "child")) {
            Eventually.ends(Eventually.pidIn(folder.resolve(process)));
        }
    }

    @Test
    void aSeatThatIsDueAgainMayHaveWrittenItsNextMoveAlready() throws IOException {
        Contender hasty = program("hasty", "read seat; read go; printf 'take 3\\ntake 3\\ntake 1\\n'; cat > /dev/null");

        TestGame game = play(new Countdown(2, 2).againAfterThree(), 8, PATIENT, false, Cores.SHARED, hasty, steady());

        assertThat(game.forfeits()).isEmpty();
        assertThat(game.moves()).extracting(Event.Moved::seat).containsExactly(0, 0, 0, 1);
    }

    @Test
    void aMoveTooManyIsStillOutOfOrderWhereASeatMayMoveTwice() throws IOException {
        Contender hasty = program("hasty", "read seat; read go; printf 'take 3\\ntake 1\\ntake 1\\n'; cat > /dev/null");

        TestGame game = play(new Countdown(2, 2).againAfterThree(), 90, PATIENT, false, Cores.SHARED, hasty, steady());

        assertThat(game.forfeit().reason()).isEqualTo(Forfeit.Reason.OUT_OF_ORDER);
        assertThat(game.linesOf(0)).hasSize(2);
    }

    @Test
    void aProgramIsToldItsTimeLimits() throws IOException {
        Contender teller = program("teller", "echo $PARLOR_TIMEOUT_MS $PARLOR_GRACE_MS $PARLOR_STARTUP_MS >&2");

        assertThat(play(9, clock(60, 0.25, 2), false, teller, steady())
                        .forfeit()
                        .stderr())
                .isEqualTo("60000 250 2000");
    }

    @Test
    void eachMoveIsRecordedWithTheStderrThatLedToIt() throws IOException {
        TestGame game = play(199, eachTurn("n=$((n + 1)); [ $n = 2 ] || echo thought $n >&2; " + TAKE_ONE), steady());

        assertThat(game.linesOf(0))
                .extracting(line -> line.has("stderr") ? line.text("stderr") : "")
                .isEqualTo(IntStream.rangeClosed(1, 100)
                        .mapToObj(n -> n == 2 ? "" : "thought " + n)
                        .toList());
    }

    @Test
    void recordedStderrIsBoundedForAMoveAndForAGame() throws IOException {
        TestGame game = play(99, eachTurn("yes | head -c 10000 >&2; echo last >&2; " + TAKE_ONE), steady());

        List<String> kept = game.linesOf(0).stream()
                .filter(line -> line.has("stderr"))
                .map(line -> line.text("stderr"))
                .toList();
        assertThat(kept).hasSize(StderrReader.RECORDED_BYTES / StderrReader.KEPT_BYTES);
        assertThat(kept.get(0))
                .startsWith("[5909 bytes left out]")
                .endsWith("last")
                .hasSizeLessThan(4200);
        assertThat(kept.get(kept.size() - 1)).endsWith("[no more is recorded in this game]");
    }

    @Test
    void aMisspeltCommandInAScriptIsTheProgramsOwnCrash() throws IOException {
        assertThat(play(9, program("typo", "pyhton3 player.py"), steady())
                        .forfeit()
                        .detail())
                .isEqualTo("it exited with code 127.");
    }

    @Test
    void aGameOfFourGoesOnWhenOneForfeits() throws IOException {
        Contender cheat = program("cheat", "echo take 9; cat > heard");

        TestGame game = play(12, cheat, steady(), steady(), builtIn("last", "@random"));

        assertThat(game.forfeit().reason()).isEqualTo(Forfeit.Reason.INVALID);
        assertThat(game.result().reason()).isEqualTo("last");
        assertThat(folder.resolve("heard")).hasContent("seat 0\ngo\nEND: cheat LOSES! Invalid move!");
    }

    @Test
    void aBuiltInThatThrowsForfeitsLikeAProgram() throws IOException {
        assertThat(play(9, builtIn("broken", "@broken"), steady()).forfeit().detail())
                .contains("out of ideas");
    }

    private Contender steady() throws IOException {
        return program("steady", onGo(TAKE_ONE));
    }

    private Contender eachTurn(String behaviour) throws IOException {
        return program("subject", onGo(behaviour));
    }

    private Contender program(String name, String script) throws IOException {
        Files.writeString(folder.resolve(name + ".sh"), script);
        return TestGame.program(
                name,
                Program.in(folder, "sh " + name + ".sh")
                        .exitingWithin(Duration.ofMillis(script.contains("> heard") ? 60_000 : 100)));
    }
}
