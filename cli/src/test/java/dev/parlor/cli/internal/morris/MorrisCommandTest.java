package dev.parlor.cli.internal.morris;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MorrisCommandTest {
    private static final String WON_IN_3 = ".b....b.....ob..o...o... b 0 0 0";
    private static final String LOST_IN_10 = "ob.......o..b...bo...... b 0 0 0";
    private static final String DRAWN = "......o..b.....oob.b.... b 0 0 0";

    @TempDir
    Path home;

    @Test
    void movesArePrintedOneALine() {
        assertThat(morris("moves", "b...bo..o.b.oob..bobobo. o 0 0 4").out().lines())
                .containsExactly("c5 c4 r0", "g4 g7 r0");
    }

    @Test
    void perftTakesAPositionWithOrWithoutQuotes() {
        assertThat(morris("perft", 3).lastLine()).isEqualTo("13552");
        assertThat(morris("perft", 5, ".o.b.b...o.oo.booo.oobbb", "o", 0, 0, 3).lastLine())
                .isEqualTo("37777");
        assertThat(morris("perft", 3, "--draw-after", 2).lastLine()).isEqualTo("0");
    }

    @Test
    void solvedTablesAnswerProbesAndAnalysis() {
        assertThat(morris("probe", WON_IN_3).refusal()).contains("solve --stones 6");
        assertThat(morris("solve", "--stones", 6).lastLine()).containsSubsequence("2208664", "47336", "435920");
        assertThat(morris("probe", WON_IN_3, LOST_IN_10, DRAWN).out().lines())
                .containsExactly("win 3", "loss 10", "draw");
        assertThat(bestLine(DRAWN, 2).text("proven")).isEqualTo("draw");
        assertThat(bestLine(LOST_IN_10, 2).text("proven")).isEqualTo("loss");

        Path game = home.resolve("game.jsonl");
        Cli.in(home)
                .run("match", "laskermorris", "@random", "@random", "--position", DRAWN, "--seed", 1, "--record", game);
        assertThat(morris("analyse", game, "--movetime", 1).out())
                .containsPattern("1\\. .* loss +blunder: it turned a draw into a loss; these moves held: \\w");
    }

    @Test
    void positionsWithStonesInHandAreSolvedToo() {
        String inHand = ".......................b o 2 3 1";
        assertThat(morris("probe", "........................ b 10 10 0").refusal())
                .contains("solve --all");
        assertThat(morris("solve").refusal()).contains("one of --each N, --all and --stones N");
        assertThat(morris("solve", "--each", 3, "--all").refusal()).contains("one of");

        Cli.Outcome solved = morris("solve", "--each", 3);
        assertThat(solved.err()).contains("of memory", "of disk");
        assertThat(solved.lastLine()).containsSubsequence("3 v 3", "3000550", "103034", "602200");
        assertThat(morris("probe", inHand).out().strip()).isEqualTo("draw");
    }

    @Test
    void analysisGivesAProvenWinWithItsLength() {
        JsonObject best = bestLine(WON_IN_3, 6);
        assertThat(best.text("proven")).isEqualTo("win");
        assertThat(best.number("moves_to_end")).isEqualTo(3);
        assertThat(morris("analyse", WON_IN_3, "--depth", 6).out()).contains("win in 3  " + best.text("move"));
    }

    @Test
    void aReviewMarksTheMoveThatLetsAMillThroughAndShowsTheBlock() throws IOException {
        Path game = Files.writeString(home.resolve("game.txt"), "h1 d2 r0\nh2 d6 r0\nh1 b2 r0\nh2 a7 r0\nh1 f2 d6\n");
        List<JsonObject> moves =
                morris("analyse", game, "--depth", 6, "--json").json().objects("moves");
        assertThat(moves).hasSize(5);
        assertThat(moves.get(0).has("mark")).isFalse();
        assertThat(moves.get(3).text("mark")).isIn("mistake", "blunder");
        assertThat(moves.get(3).object("best").text("move")).isEqualTo("h2 f2 r0");
        assertThat(morris("analyse", game, "--depth", 6).out()).containsPattern("h2 a7 r0.*better.*h2 f2 r0");
    }

    @Test
    void benchReportsNodesAndSpeed() {
        assertThat(morris("bench", "--depth", 3).lastLine()).matches("\\d+ nodes in .* s: \\d+ nodes/s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves ..... b 10 10 0                      | BOARD needs 24 characters
            perft many                                 | DEPTH must be a whole number
            solve --stones 30                          | from 6 to 14
            probe ........................ b 10 10 0   | morris solve --all
            probe start                                | morris solve --all
            probe ........................ b 7 7 0     | morris solve --each 7
            analyse no-such-game.jsonl                 | no such file
            analyse ........................ b 10 10 20 | the game is over
            analyse start --lines 0                    | --lines must be
            """)
    void badInputIsRefusedWithItsCause(String command, String cause) {
        assertThat(Cli.in(home).run((Object[]) ("morris " + command).split(" ")).refusal())
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves", "perft", "analyse", "exam", "solve", "probe", "bench"})
    void helpHasAnExample(String command) {
        assertThat(morris(command, "--help").out()).contains("  parlor morris " + command + " ");
    }

    @Test
    void withNoCommandItListsThem() {
        assertThat(morris().out())
                .contains("analyse", "solve")
                .isEqualTo(morris("--help").out());
    }

    private JsonObject bestLine(String position, int depth) {
        return morris("analyse", position, "--depth", depth, "--json")
                .json()
                .objects("lines")
                .get(0);
    }

    private Cli.Outcome morris(Object... args) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("morris"), Stream.of(args)).toArray());
    }
}
