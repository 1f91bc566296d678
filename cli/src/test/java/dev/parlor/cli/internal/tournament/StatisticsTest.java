package dev.parlor.cli.internal.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures that a tournament or a comparison gives, where they could mislead. */
class StatisticsTest {
    @TempDir
    Path home;

    @Test
    void copiesOfAGameAreReportedAndDoNotNarrowARating() throws IOException {
        String agents = "[agents]\na = '@random:seed=1'\nb = '@random:seed=2'\nc = '@random:seed=3'\n";
        JsonObject two = play("games_per_pair = 2\n" + agents);
        JsonObject twenty = play("games_per_pair = 20\n" + agents);

        assertThat(two.number("copies")).isZero();
        assertThat(twenty.number("copies")).isEqualTo(54);
        assertThat(twenty.objects("standings"))
                .allSatisfy(row -> assertThat(row.number("copies")).isEqualTo(36));
        assertThat(ratings(twenty)).isEqualTo(ratings(two));
        assertThat(Cli.in(home).run("standings").out()).contains("54 of the 60 games are copies");
    }

    @Test
    void copiesAmongTheGamesOfAnEarlierDatabaseAreFoundToo() throws IOException {
        Files.copy(Path.of("src/test/resources/samples/database-v2-copies.db"), home.resolve("parlor.db"));

        // Two agents that never vary played six games, and so only two different ones.
        assertThat(Cli.in(home).run("standings", "--json").json().number("copies"))
                .isEqualTo(4);
    }

    @Test
    void noOpeningComesAgainWhileAnotherIsUnused() throws IOException {
        // Tic-tac-toe has 72 openings of two moves, and these 3 tables play 25 each.
        play("games_per_pair = 50\nopening_moves = 2\n[agents]\na = '@random'\nb = '@random'\nc = '@random'\n");
        Cli.in(home).run("standings", "--records", home.resolve("all"));
        Map<String, Integer> uses = new HashMap<>();
        for (int game = 1; game <= 150; game++) {
            String header = Files.readAllLines(home.resolve("all/game-" + game + ".jsonl"))
                    .get(0);
            uses.merge(Json.readObject(header).object("options").text("opening"), 1, Integer::sum);
        }

        assertThat(uses).hasSize(72);
        assertThat(uses.values()).containsOnly(2, 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6  | Score 100.0%, between 29.2% and 100.0% | is within the noise
            12 | Score 100.0%, between 54.1% and 100.0% | looks stronger than
            """)
    void aCleanSweepsIntervalAgreesWithItsVerdict(int games, String score, String verdict) {
        Cli.Outcome outcome = Cli.in(home)
                .run(
                        "compare",
                        "laskermorris",
                        "@champion:nodes=20000",
                        "@random",
                        "--games",
                        games,
                        "--no-sprt",
                        "--seed",
                        1);

        assertThat(outcome.out()).contains(games + " won", score, verdict);
    }

    private JsonObject play(String rest) throws IOException {
        Path file = Files.writeString(
                home.resolve("t.toml"), "game = 'tictactoe'\nformat = 'round-robin'\nseed = 1\n" + rest);
        return Cli.in(home).run("tournament", file, "--fresh", "--json").json();
    }

    private static List<String> ratings(JsonObject report) {
        return report.objects("standings").stream()
                .map(row -> row.text("name") + " " + row.number("elo") + " ± " + row.number("elo_error"))
                .toList();
    }
}
