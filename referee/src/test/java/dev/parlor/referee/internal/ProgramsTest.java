package dev.parlor.referee.internal;

import static dev.parlor.referee.internal.PlayedGame.PATIENT;
import static dev.parlor.referee.internal.PlayedGame.clock;
import static dev.parlor.referee.internal.PlayedGame.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.lobby.Forfeit;
import dev.parlor.sample.Countdown;
import dev.parlor.sample.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
        PlayedGame game = play(1, clock(0.1, 60, 0), false, eachTurn("sleep 0.3; " + TAKE_ONE), steady());

        assertThat(game.result().reason()).isEqualTo("last");
        assertThat(game.moves().get(0).took()).isGreaterThan(Duration.ofMillis(299));
    }

    @Test
    void startupTimeIsForTheFirstMoveOnly() throws IOException {
        PlayedGame game = play(9, clock(0.1, 0, 60), false, eachTurn("sleep 0.4; " + TAKE_ONE), steady());

        assertThat(game.moves()).hasSize(2);
        assertThat(game.result().reason()).isEqualTo("timeout");
    }

    @Test
    void theClockRunsFromTheLineThatGaveTheTurn() throws IOException {
        PlayedGame game = play(2, eachTurn("sleep 1; " + TAKE_ONE), steady());

        assertThat(game.moves().get(1).took()).isLessThan(game.moves().get(0).took());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 600", "printf 'take 1'; sleep 600", "yes ''"})
    void silenceOrAnUnendedLineIsATimeout(String behaviour) throws IOException {
        PlayedGame game = play(9, clock(0.2, 0.1, 0), false, eachTurn(behaviour), steady());

        assertThat(game.result().endLine()).isEqualTo("END: steady WINS! subject LOSES! Time out!");
        assertThat(game.result().reason()).isEqualTo("timeout");
        assertThat(game.forfeit().detail()).startsWith("no move came within 0.3 s");
    }

    @Test
    void anExitIsACrashWithItsCodeAndStderr() throws IOException {
        PlayedGame game = play(9, eachTurn("echo 'no such point' >&2; exit 7"), steady());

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
    void anExitIsACrashThoughAChildHoldsTheOutputOpen() throws IOException {
        PlayedGame game = play(9, clock(2, 0, 0), false, eachTurn("sleep 600 & exit 3"), steady());

        assertThat(game.forfeit()).isEqualTo(new Forfeit(Forfeit.Reason.CRASH, "it exited with code 3.", ""));
    }

    @Test
    void anEarlyExitCountsOnlyWhenTheMoveFallsDue() throws IOException {
        Entrant slow = program("slow", onGo("sleep 0.6; " + TAKE_ONE));

        assertThat(play(1, slow, program("subject", "exit 1")).forfeits()).isEmpty();
        PlayedGame longer = play(9, slow, program("subject", "exit 1"));
        assertThat(longer.moves()).hasSize(1);
        assertThat(longer.result().reason()).isEqualTo("crash");
    }

    @Test
    void anIllegalMoveIsExplainedWithWhatWasLegal() throws IOException {
        PlayedGame game = play(2, eachTurn("echo take 3"), steady());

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
        PlayedGame game = play(9, program("thinker", "sleep 600"), program("subject", TAKE_ONE + "; sleep 600"));

        assertThat(game.result().endLine()).isEqualTo("END: thinker WINS! subject LOSES! Out-of-order move!");
        assertThat(game.result().reason()).isEqualTo("out-of-order");
    }

    @Test
    void twoMovesAtOnceAreOutOfOrderHoweverFastTheOpponentIs() throws IOException {
        PlayedGame game = play(90, eachTurn("printf 'take 1\\ntake 1\\n'"), Entrant.builtIn("fast", "@random", 1));

        assertThat(game.result().reason()).isEqualTo("out-of-order");
        assertThat(game.moves()).filteredOn(move -> move.seat() == 0).hasSize(1);
    }

    @Test
    void anUntidyMoveIsAcceptedAndPassedOnInCanonicalForm() throws IOException {
        Entrant untidy = eachTurn("printf '\\357\\273\\277\\r\\n\\n  TAKE\\t 2 \\r\\n\\r\\n'");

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

        assertThat(forfeit.stderr()).endsWith("farewell").hasSizeLessThanOrEqualTo(StderrTail.KEPT_BYTES);
    }

    @Test
    void aProgramThatStopsReadingBlocksNobody() throws Exception {
        Seat deaf = program("deaf", "echo $$ > self; sleep 600")
                .seating()
                .open(new Entrant.Table(new Countdown(2, 2), false, null));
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
        PlayedGame game = play(1, eachTurn(behaviour), steady());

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
    void anInterruptAbortsTheGameAndEndsItsPrograms() throws Exception {
        Entrant thinker = program("thinker", "echo $$ > self; sleep 600");
        Entrant steady = steady();
        CompletableFuture<PlayedGame> game = new CompletableFuture<>();
        Thread thread = new Thread(() -> game.complete(play(9, thinker, steady)));
        thread.start();
        long pid = Eventually.pidIn(folder.resolve("self"));

        thread.interrupt();

        assertThat(game.get().result().isAborted()).isTrue();
        assertThat(game.get().forfeits()).isEmpty();
        Eventually.ends(pid);
    }

    @Test
    void aProgramThatCannotStartPlaysNoGameAndLeavesNoOtherRunning() throws Exception {
        Entrant missing = Entrant.program("gone", Program.of("no-such-program 'two words'"), Wiretap.NONE);
        Entrant waiting = program("waiting", "sleep 600");

        assertThatThrownBy(() -> play(9, waiting, missing))
                .isInstanceOf(BadInputException.class)
                .hasMessage("cannot start [\"no-such-program\", \"two words\"]: \"no-such-program\" is not on PATH");
        Eventually.until(
                "no child is left",
                () -> ProcessHandle.current().children().findAny().isEmpty());
    }

    @Test
    void aGameOfFourGoesOnWhenOneForfeits() throws IOException {
        Entrant cheat = program("cheat", "echo take 9; cat > heard");

        PlayedGame game = play(12, cheat, steady(), steady(), Entrant.builtIn("last", "@random", 1));

        assertThat(game.forfeit().reason()).isEqualTo(Forfeit.Reason.INVALID);
        assertThat(game.result().reason()).isEqualTo("last");
        assertThat(folder.resolve("heard")).hasContent("seat 0\ngo\nEND: cheat LOSES! Invalid move!");
    }

    @Test
    void aBuiltInThatThrowsForfeitsLikeAProgram() throws IOException {
        assertThat(play(9, Entrant.builtIn("broken", "@broken", 1), steady())
                        .forfeit()
                        .detail())
                .contains("out of ideas");
    }

    private Entrant steady() throws IOException {
        return program("steady", onGo(TAKE_ONE));
    }

    private Entrant eachTurn(String behaviour) throws IOException {
        return program("subject", onGo(behaviour));
    }

    private static String onGo(String behaviour) {
        return "while read -r line; do if [ \"$line\" = go ]; then\n" + behaviour + "\nfi; done";
    }

    private Entrant program(String name, String script) throws IOException {
        Files.writeString(folder.resolve(name + ".sh"), script);
        return Entrant.program(
                name,
                Program.in(folder, "sh " + name + ".sh")
                        .exitingWithin(Duration.ofMillis(script.contains("> heard") ? 60_000 : 100)),
                Wiretap.NONE);
    }
}
