package dev.parlor.cli.internal.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checker, on the Python starter with one mistake put into it at a time. */
@Execution(ExecutionMode.CONCURRENT)
class CheckIT {
    @TempDir
    Path folder;

    @Test
    void theStarterPassesAndIsSteeredIntoEveryRule() throws IOException {
        JsonObject result = check("", "", 60).json();

        assertThat(result.objects("faults")).isEmpty();
        assertThat(result.objects("warnings")).isEmpty();
        assertThat(result.texts("passed"))
                .containsExactly(
                        "plays as blue",
                        "plays as orange",
                        "waits for a late first line",
                        "exits when the game is over");
        assertThat(new LaskerMorris().drills())
                .hasSize(6)
                .allSatisfy(drill -> assertThat(result.object("reached").number(drill.name()))
                        .as(drill.name())
                        .isPositive());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            print(move, flush=True)    | print(move[:6] + "r0", flush=True)       | invalid         | mill
            theirs)] or theirs         | theirs)]                                 | invalid         | mill
            print(move, flush=True)    | print("hmm"); print(move, flush=True)    | invalid         | belongs on stderr
            print(move, flush=True)    | print(move + "\\n" + move, flush=True)   | out-of-order    | exactly one move
            (source == "h1")           | (position.turn == 0 and me_orange(1))    | crash           | NameError
            def main() -> None:        | def main() -> None:\\N    __import__("select").select([0], [], [], 0.7)[0] or exit(1) | late-first-line | however long it takes
            \\N            return\\N   | \\N            __import__("time").sleep(600)\\N | exit     | had to be killed
            """)
    void aFaultIsExplainedAndComesWithARecord(String right, String wrong, String topic, String words)
            throws IOException {
        Cli.Outcome outcome = check(right.replace("\\N", "\n"), wrong.replace("\\N", "\n"), 60);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(Json.readObject(outcome.out()).objects("faults")).anySatisfy(fault -> {
            assertThat(fault.text("topic")).isEqualTo(topic);
            assertThat(fault.text("text")).contains(words);
            assertThat(Cli.in(folder)
                            .run("replay", fault.text("record"), "--json")
                            .json()
                            .flag("complete"))
                    .isTrue();
        });
    }

    @Test
    void oneBrokenRuleIsOneFaultHoweverOftenItIsBroken() throws IOException {
        Cli.Outcome outcome = check("in_mill(point, theirs)] or", "in_mill(point, [])] or", 60);

        assertThat(Json.readObject(outcome.out()).objects("faults"))
                .singleElement()
                .satisfies(fault -> assertThat(fault.text("text")).contains("is in a mill"));
    }

    @Test
    void aMoveLeftInABufferIsToldFromASlowOne() throws IOException {
        Cli.Outcome outcome = check("print(move, flush=True)", "print(move)", 1);

        assertThat(Json.readObject(outcome.out()).objects("faults"))
                .extracting(fault -> fault.text("topic"))
                .contains("flush");
    }

    @Test
    void whatOnlyTheCourseRefereeRefusesIsAWarning() throws IOException {
        JsonObject result = check(
                        "print(move, flush=True)",
                        "print('\\n' + move.upper(), flush=True); print('x' * 20000, file=sys.stderr)",
                        60)
                .json();

        assertThat(result.objects("warnings"))
                .extracting(warning -> warning.text("topic"))
                .containsExactlyInAnyOrder("blank-line", "capitals", "stderr");
    }

    private Cli.Outcome check(String right, String wrong, int timeout) throws IOException {
        Needs.program("python3");
        Cli cli = Cli.in(folder);
        cli.run("new-bot", "laskermorris", folder);
        Path program = folder.resolve("player.py");
        assertThat(program).content().contains(right.isEmpty() ? "choose_move" : right);
        Files.writeString(
                program,
                Files.readString(program)
                        .replace(right, wrong)
                        .replace("import sys\n", "import sys\nrandom.seed(1)\n"));
        return cli.run(
                "check",
                "laskermorris",
                "env PATH=/usr/bin:/usr/local/bin python3 " + program,
                "--seed",
                1,
                "-t",
                timeout,
                "--budget",
                600,
                "--json");
    }
}
