package dev.parlor.cli.internal.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code --position} and the {@code position} line, through the commands and the starters. */
class StartingPositionIT {
    /** Orange is due, and wins at once by closing a1 a4 a7. */
    private static final String ORANGE_WINS = "oo.....b.....b......b... o 0 4 0";

    @TempDir
    Path folder;

    static Stream<Arguments> starters() {
        return Stream.of("laskermorris", "tictactoe")
                .flatMap(game -> Stream.of(Language.values()).map(language -> Arguments.of(game, language)));
    }

    @ParameterizedTest
    @MethodSource("starters")
    void aStarterPlaysBothSidesFromAPositionAndAnOpening(String game, Language language) throws Exception {
        String starter = starter(game, language);
        boolean morris = game.equals("laskermorris");
        String position = morris ? "b...bo..o.b.oo........o. o 1 3 4" : "....b.... o";
        String opening = morris ? "h2 a4 r0,h1 g7 r0" : "a1,c3";

        JsonObject whole = run(
                        "match",
                        game,
                        starter,
                        starter,
                        "--position",
                        position,
                        "--opening",
                        opening,
                        "-t",
                        60,
                        "--json")
                .json();
        JsonObject won = run(
                        "match",
                        game,
                        "@random",
                        starter,
                        "--position",
                        morris ? ORANGE_WINS : "oo.bb...b o",
                        "--order",
                        "given",
                        "-t",
                        60,
                        "--json")
                .json();

        assertThat(whole.text("reason")).isIn("stones", "blocked", "no-capture", "line", "full");
        assertThat(won.text("reason")).isIn("stones", "line");
        assertThat(won.number("moves")).isEqualTo(1);
    }

    @Test
    void programsAreSentTheCanonicalPositionThenTheOpeningThenTheColour() throws Exception {
        String starter = starter("tictactoe", Language.PYTHON);

        Cli.Outcome match = run(
                "match",
                "tictactoe",
                starter,
                "@random",
                "--names",
                "ann,bo",
                "--order",
                "given",
                "--debug",
                "-t",
                60,
                "--position",
                " ....X....\tO",
                "--opening",
                "A1,c3");

        assertThat(match.err().lines().filter(line -> line.startsWith("ann <- ")))
                .startsWith("ann <- position ....b.... o", "ann <- opening a1,c3", "ann <- blue");
    }

    @Test
    void botMovesFromThePositionLineOnlyIfItIsDue() {
        assertThat(bot("tictactoe", "position oo.bb...b o\norange\n").out()).isEqualToIgnoringNewLines("a3");
        assertThat(bot("tictactoe", "position oo.bb...b o\nblue\n").out()).isEmpty();
        assertThat(bot("laskermorris", "position " + ORANGE_WINS + "\norange\n").out())
                .startsWith("h2 a7 ");
        assertThat(bot("laskermorris", "position ... o\n").refusal()).contains("input line 1", "five words");
    }

    @Test
    void theRecordIsReplayedAndAnalysedFromThePosition() {
        Path record = folder.resolve("game.jsonl");
        run(
                        "match",
                        "laskermorris",
                        "@random",
                        "@champion:nodes=5000",
                        "--names",
                        "ann,bo",
                        "--order",
                        "given",
                        "--position",
                        ORANGE_WINS,
                        "--record",
                        record,
                        "--json")
                .json();

        assertThat(run("replay", record, "--json").json().texts("winners")).containsExactly("bo");
        JsonObject move = run("morris", "analyse", record, "--json")
                .json()
                .objects("moves")
                .get(0);
        assertThat(move.text("player")).isEqualTo("bo");
        assertThat(move.text("position")).isEqualTo(ORANGE_WINS);
    }

    @Test
    void thePositionsQuietMovesCountTowardsTheDraw() {
        JsonObject game = run(
                        "match",
                        "laskermorris",
                        "@random",
                        "@random",
                        "--position",
                        "........................ o 10 10 28",
                        "--draw-after",
                        30,
                        "--json")
                .json();

        assertThat(game.text("reason")).isEqualTo("no-capture");
        assertThat(game.number("moves")).isEqualTo(2);
    }

    @Test
    void aTournamentPlaysEveryGameFromThePosition() throws IOException {
        Path file = Files.writeString(folder.resolve("cup.toml"), """
                game = "tictactoe"
                format = "round-robin"
                games_per_pair = 2
                [options]
                position = "oo.bb...b o"
                [agents]
                ann = "@champion"
                bo = "@champion"
                """);

        // From the usual start, these two would draw.
        assertThat(run("tournament", file, "--json").json().objects("standings"))
                .extracting(row -> row.number("wins"))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe    | bbboo.... o                         | the game is already over
            tictactoe    | bbboo.o.. b                         | the game is already over
            tictactoe    | bobbooobb o                         | the game is already over
            tictactoe    | b........ b                         | as many marks as the other, or one fewer
            tictactoe    | bb....... o                         | as many marks as the other, or one fewer
            tictactoe    | b.. o                               | write BOARD TURN
            laskermorris | ........................ b 2 10 0   | the game is already over
            laskermorris | ........................ b 10 10 20 | the game is already over
            laskermorris | ........................ b 10 10 21 | QUIET
            laskermorris | b....................... b 10 10 0  | blue has 11 stones
            tricks       | start                               | unknown option of tricks: "position"
            """)
    void aPositionThatCannotBePlayedIsRefusedBeforeTheGame(String game, String position, String why) {
        assertThat(run("match", game, "--position", position).refusal()).contains(why);
    }

    @Test
    void theCourseLogRefusesAPosition() {
        assertThat(run("tictactoe", "-p", "@random", "-l", "--position", "....b.... o")
                        .refusal())
                .contains("log.txt cannot hold a --position");
    }

    private Cli.Outcome run(Object... args) {
        return Cli.in(folder).run(args);
    }

    private Cli.Outcome bot(String game, String input) {
        return Cli.in(folder).typing(input).run("bot", game, "@champion:movetime=2000");
    }

    /** Writes and builds a starter, and returns the command that runs it. */
    private String starter(String game, Language language) throws Exception {
        Needs.program(Map.of(Language.PYTHON, "python3", Language.JAVASCRIPT, "node", Language.C, "cc")
                .getOrDefault(language, "sh"));
        Path home = folder.resolve("starter");
        assertThat(run("new-bot", game, "--lang", language, home).status()).isZero();
        List<String> build = language.build(home);
        if (!build.isEmpty()) {
            assertThat(new ProcessBuilder(build).inheritIO().start().waitFor()).isZero();
        }
        return CommandWords.join(language.run(home));
    }
}
