package dev.parlor.cli.internal.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import dev.parlor.store.internal.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tournament plays the files that it began with, on every machine. */
class ProgramFilesIT {
    /** Plays the first free square of its book. */
    private static final String PLAYER = """
            free=$(cat book.txt) || exit 1
            while read -r line; do
              case $line in END*) exit ;; orange) continue ;; esac
              free=$(echo $free | sed "s/$line//")
              set -- $free
              echo "$1"
              shift
              free=$*
            done
            """;

    private static final String HEAD = "game = 'tictactoe'\nformat = 'round-robin'\ntimeout = 60\ngames_per_pair = 4\n";
    private static final String ANT = "[agents]\nant = { command = 'sh player.sh', folder = 'ant' }\nbee = '@random'\n";

    @TempDir
    Path folder;

    private final List<Launched> launched = new ArrayList<>();

    @BeforeEach
    void handIn() throws IOException {
        write("ant/player.sh", PLAYER);
        write("ant/book.txt", "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    }

    @AfterEach
    void stop() {
        launched.forEach(process -> process.process().destroyForcibly());
    }

    @Test
    void codeThatIsEditedDuringATournamentStopsItAndTheGameIsNotCounted() throws IOException {
        String original = "echo >> ../starts; [ $(wc -l < ../starts) = 3 ] && echo '# mended' >> player.sh\n" + PLAYER;
        write("ant/player.sh", original);
        Path file = write("class.toml", HEAD + ANT);

        assertThat(cli().run("tournament", file, "-j", 1).refusal()).contains("ant: ", "player.sh has changed");
        assertThat(cli().run("standings", "--json").json().number("games")).isEqualTo(2);
        assertThat(cli().run("tournament", file).refusal()).contains("the file player.sh of ant was edited", "--fresh");

        write("ant/player.sh", original);
        assertThat(cli().run("tournament", file, "--json").json().number("games"))
                .isEqualTo(4);
    }

    @Test
    void aProgramMayWriteItsOwnDataAndThatIsSaidOnce() throws IOException {
        write("ant/player.sh", "echo game >> diary.txt\n" + PLAYER);
        write("ant/diary.txt", "");

        Cli.Outcome outcome = cli().run("tournament", write("class.toml", HEAD + ANT), "--json", "-j", 1);

        assertThat(outcome.json().number("games")).isEqualTo(4);
        assertThat(outcome.err()).containsOnlyOnce("diary.txt has changed");
    }

    @Test
    void codeThatIsAddedDuringATournamentIsSaidOnce() throws IOException {
        write("ant/player.sh", "touch extra.sh\n" + PLAYER);

        Cli.Outcome outcome = cli().run("tournament", write("class.toml", HEAD + ANT), "--json", "-j", 1);

        assertThat(outcome.json().number("games")).isEqualTo(4);
        assertThat(outcome.err()).containsOnlyOnce("extra.sh has been added");
    }

    @Test
    void anEditedProgramThatNoWorkerCanFetchStopsTheTournament() throws Exception {
        write("loose.sh", "echo '# mended' >> loose.sh; exit 1\n");
        write("loose.toml", HEAD + "[agents]\nant = 'sh loose.sh'\nbee = '@random'\n");
        try (PostgresServer server = PostgresServer.start()) {
            Cli.Outcome outcome =
                    launch(server, "tournament", "loose.toml", "-j", 1).finish();

            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).contains("ant: ", "loose.sh has changed");
        }
    }

    @Test
    void anAgentsOwnTimeoutHoldsForItAlone() throws IOException {
        write("tell.sh", "echo $PARLOR_TIMEOUT_MS >&2");
        Path file =
                write("class.toml", HEAD + "[agents]\na = { command = 'sh tell.sh', timeout = 7.5 }\nb = 'sh tell.sh'");

        assertThat(cli().run("tournament", file, "--json").json().objects("standings"))
                .extracting(row ->
                        row.text("name") + row.objects("first_forfeits").get(0).text("stderr"))
                .containsExactlyInAnyOrder("a7500", "b60000");
    }

    @Test
    void aWorkerWithAStaleCopyFetchesAProgramThatHasItsOwnFolderAndDeclinesAnyOther() throws Exception {
        Needs.program("bwrap");
        write("stale/ant/player.sh", "exit 1");
        write("confined.toml", "confine = true\n" + HEAD + ANT);
        write("loose.toml", HEAD + "[agents]\nant = 'sh ant/player.sh'\nbee = '@random'\n");
        try (PostgresServer server = PostgresServer.start()) {
            Launched worker = launch(server, "worker", "-j", 1, "--folder", folder.resolve("stale"));

            JsonObject report = launch(server, "tournament", "confined.toml", "--json", "-j", 0)
                    .finish()
                    .json();

            assertThat(report.number("games")).isEqualTo(4);
            assertThat(report.objects("standings"))
                    .allSatisfy(row -> assertThat(row.number("forfeits")).isZero());
            assertThat(worker.errSoFar()).containsOnlyOnce("The copy in the database plays instead.");

            launch(server, "tournament", "loose.toml", "-j", 0);
            Eventually.until("the worker declines", () -> worker.errSoFar().contains("to other workers. ant: "));

            assertThat(worker.errSoFar()).contains("its digest differs");
            assertThat(cli().with("PARLOR_DB", server.url())
                            .run("standings", "--json")
                            .json()
                            .number("games"))
                    .isZero();
        }
    }

    private Launched launch(PostgresServer server, Object... args) throws IOException {
        launched.add(Launched.in(folder, Map.of("PARLOR_DB", server.url()), Launched.jar(args)));
        return launched.get(launched.size() - 1);
    }

    private Cli cli() {
        return Cli.in(folder.resolve("home"));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
