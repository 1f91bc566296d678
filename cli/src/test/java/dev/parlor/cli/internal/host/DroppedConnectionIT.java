package dev.parlor.cli.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.store.internal.DroppingProxy;
import dev.parlor.store.internal.PostgresServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DroppedConnectionIT {
    /** The usual limits would only make the test slower. */
    private static final String SHORT_LIMITS = "?socketTimeout=3&options=-c%20idle_in_transaction_session_timeout=2s";

    @TempDir
    Path folder;

    @Test
    void aTournamentAndItsWorkerReconnectAndFinish() throws Exception {
        Files.writeString(
                folder.resolve("t.toml"),
                "game = 'tictactoe'\ngames_per_pair = 6\n[agents]\na = '@random'\nb = '@random'");
        List<Launched> launched = new ArrayList<>();
        try (PostgresServer server = PostgresServer.start();
                DroppingProxy forTournament = new DroppingProxy(server);
                DroppingProxy forWorker = new DroppingProxy(server)) {
            forTournament.dropAt("insert into scheduled_tasks");
            // By then the game's row is written and locked, but not committed.
            forWorker.dropAt("insert into seats");
            launched.add(Launched.in(folder, Launched.jar("worker", "-j", 1, "--db", forWorker.url() + SHORT_LIMITS)));
            launched.add(Launched.in(
                    folder,
                    Launched.jar(
                            "tournament", "t.toml", "-j", 0, "--json", "--db", forTournament.url() + SHORT_LIMITS)));

            Cli.Outcome outcome = launched.get(1).finish();

            assertThat(outcome.json().number("games")).isEqualTo(6);
            assertThat(List.of(forTournament, forWorker)).allMatch(DroppingProxy::hasDropped);
            assertThat(launched.get(0).errSoFar())
                    .contains("the server did not answer in time")
                    .doesNotContain("\tat ");
        } finally {
            launched.forEach(process -> process.process().destroyForcibly());
        }
    }
}
