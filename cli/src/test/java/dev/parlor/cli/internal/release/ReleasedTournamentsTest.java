package dev.parlor.cli.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Beside each sample's tournament file is a text file with all the games that its release played, and the ranks. */
class ReleasedTournamentsTest {
    private static final JsonMapper JSON = JsonMapper.shared();

    @TempDir
    Path home;

    static List<Path> tournamentFiles() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path release : Releases.folders()) {
            files.addAll(Releases.list(release.resolve("tournaments"), ".*\\.toml"));
        }
        return files;
    }

    @ParameterizedTest
    @MethodSource("tournamentFiles")
    void aHalfPlayedTournamentFinishesAsItsReleaseWouldHaveFinishedIt(Path sample) throws Exception {
        Needs.program("sh");
        Path file = moveIn(sample);
        JsonNode before = json("standings", file, "--json");
        assertThat(before.required("games").asInt()).isPositive();
        assertThat(before.required("finished").asBoolean()).isFalse();

        JsonNode after = json("tournament", file, "--json");

        assertThat(after.required("id"))
                .as("it carried on, and did not start anew")
                .isEqualTo(before.required("id"));
        List<String> lines = games(file);
        for (JsonNode row : after.required("standings")) {
            lines.add("rank " + row.get("rank") + ": " + row.get("name") + " points " + row.get("points"));
        }
        String name = sample.getFileName().toString().replace(".toml", ".txt");
        Path expected = sample.resolveSibling(name);
        if (Files.notExists(expected)) {
            Releases.saveForNextRelease("tournaments/" + name, lines);
        }
        assertThat(lines).containsExactlyElementsOf(Files.readAllLines(expected));
    }

    /** Copies the sample's folder, and gives the database the real paths, by which a tournament is found. */
    private Path moveIn(Path sample) throws IOException, SQLException {
        for (Path file : Releases.list(sample.getParent(), ".*")) {
            Files.copy(file, home.resolve(file.getFileName()));
        }
        Path database = Files.move(home.resolve("half-played.db"), home.resolve("parlor.db"));
        Path file = home.resolve(sample.getFileName()).toRealPath();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                PreparedStatement update = connection.prepareStatement(
                        "update tournaments set source = ?, definition = json_set(definition, '$.base', ?) where source = ?")) {
            update.setString(1, file.toString());
            update.setString(2, file.getParent().toString());
            update.setString(3, file.getFileName().toString());
            assertThat(update.executeUpdate()).isOne();
        }
        return file;
    }

    /** Each game's players in seat order, its result, and its opening or deal. */
    private List<String> games(Path file) throws IOException {
        Path records = home.resolve("records");
        json("standings", file, "--records", records, "--json");
        List<String> lines = new ArrayList<>();
        for (JsonNode game : json("standings", file, "--games", "--json").required("games")) {
            int number = game.required("number").asInt();
            JsonNode start = JSON.readTree(Files.readAllLines(records.resolve("game-" + number + ".jsonl"))
                    .get(0));
            JsonNode opening = start.required("options").path("opening");
            JsonNode deal = start.required("chance");
            lines.add("game " + number + ": " + game.get("players") + " points " + game.get("points") + " scores "
                    + game.required("scores")
                            .valueStream()
                            .map(JsonNode::asDouble)
                            .toList()
                    + (opening.asString("").isEmpty() ? "" : " opening " + opening)
                    + (deal.isEmpty() ? "" : " deal " + deal));
        }
        return lines;
    }

    private JsonNode json(Object... args) {
        Cli.Outcome outcome = Cli.in(home).run(args);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return JSON.readTree(outcome.out());
    }
}
