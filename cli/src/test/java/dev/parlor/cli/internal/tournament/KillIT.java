package dev.parlor.cli.internal.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.game.Chance;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Eventually;
import dev.parlor.store.internal.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tournaments whose processes are killed without warning. */
class KillIT {
    /** Plays tic-tac-toe slowly, notes each of its starts, and gives itself away if it can see a password. */
    private static final String PLAYER = """
            echo $PPID >> starts
            env | grep -q -e s3cr -e PARLOR_DB && exit 9
            free="a1 a2 a3 b1 b2 b3 c1 c2 c3"
            while read -r line; do
              case $line in END*) exit ;; orange) continue ;; esac
              while [ -e "hold-$PPID" ] || [ "$(wc -l < starts)" -gt "$(cat most-starts)" ]; do echo > held; sleep 0.05; done
              free=$(echo $free | sed "s/$line//")
              set -- $free
              sleep 0.01
              echo "$1"
              shift
              free=$*
            done
            """;

    @TempDir
    Path folder;

    @Test
    void aTournamentThatIsKilledAgainAndAgainEndsWithExactlyItsGames() throws Exception {
        writeTournament("swiss", "games_per_pair = 6\nrounds = 3");
        List<String> command = Launched.jar("tournament", "class.toml", "--json", "-j", 2);
        Chance chance = Chance.seeded(1);

        Launched early = Launched.in(folder, command);
        Eventually.until("the database is being made", () -> Files.exists(folder.resolve("home/parlor.db.lock")));
        early.process().destroyForcibly().waitFor();
        for (int kill = 0; kill < 5; kill++) {
            int target = starts().size() + 1 + chance.below(8);
            allowStarts(target + 4);
            Launched run = Launched.in(folder, command);
            Eventually.until(
                    "some games have begun",
                    () -> starts().size() >= target || !run.process().isAlive());
            assertThat(run.process().isAlive()).as(run.errSoFar()).isTrue();
            Thread.sleep(chance.below(60));
            if (kill == 2) {
                run.process().destroy();
                assertThat(run.finish().err()).contains("Run it again to carry on.");
            }
            run.process().destroyForcibly().waitFor();
        }
        allowStarts(1000);
        Cli.Outcome last = Launched.in(folder, command).finish();

        assertThat(last.err()).contains("Carrying on after");
        assertExactly(36, last.json(), Cli.in(folder.resolve("home")));
    }

    @Test
    void aDeadWorkersGameGoesToAnotherAndAWorkerWithoutTheFilesCostsNoGame() throws Exception {
        writeTournament("round-robin", "");
        Path bare = Files.createDirectories(folder.resolve("bare"));
        List<Launched> launched = new ArrayList<>();
        try (PostgresServer server = PostgresServer.start()) {
            Map<String, String> environment = Map.of("PARLOR_DB", server.url(), "DATABASE_URL", server.url());
            Launched doomed = launch(launched, environment, "worker", "-j", 1);
            Files.writeString(folder.resolve("hold-" + doomed.process().pid()), "");
            Launched lacking = launch(launched, environment, "worker", "-j", 1, "--folder", bare);
            Launched coordinator = launch(launched, environment, "tournament", "class.toml", "--json", "-j", 0);
            Eventually.until("the first worker is in a game", () -> Files.exists(folder.resolve("held")));
            Eventually.until(
                    "the bare worker has said so", () -> lacking.errSoFar().contains("there is no file " + bare));

            Launched survivor = launch(launched, environment, "worker", "-j", 2);
            doomed.process().destroyForcibly().waitFor();
            Files.delete(folder.resolve("hold-" + doomed.process().pid()));

            assertExactly(
                    12,
                    coordinator.finish().json(),
                    Cli.in(folder.resolve("home")).with("PARLOR_DB", server.url()));
            survivor.process().destroy();
            assertThat(survivor.finish().err().lines().filter(line -> line.contains("Game ")))
                    .hasSize(12);
            for (Launched process : launched) {
                assertThat(process.errSoFar()).doesNotContain("s3cr", "\tat ");
            }
        } finally {
            launched.forEach(process -> process.process().destroyForcibly());
        }
    }

    @Test
    void aProgramThatOutlivesAKillIsEndedWhenTheTournamentCarriesOn() throws Exception {
        Files.writeString(folder.resolve("stay.sh"), "test -e self && exit; echo $$ > self; exec sleep 600");
        Files.writeString(
                folder.resolve("class.toml"),
                "game = 'tictactoe'\ntimeout = 600\n[agents]\na = 'sh stay.sh'\nb = '@random'");
        List<String> command = Launched.jar("tournament", "class.toml", "-j", 1);
        Launched first = Launched.in(folder, command);
        long program = Eventually.pidIn(folder.resolve("self"));
        first.process().destroyForcibly().waitFor();

        assertThat(Launched.in(folder, command).finish().status()).isZero();

        Eventually.ends(program);
    }

    @Test
    void confinementThatIsNotAvailableIsRefusedWithAdvice() throws Exception {
        Files.writeString(
                folder.resolve("class.toml"),
                "game = 'tictactoe'\nconfine = true\n[agents]\na = '/bin/cat'\nb = '@random'");

        Cli.Outcome outcome = Launched.in(
                        folder, Map.of("PATH", folder.toString()), Launched.jar("tournament", "class.toml"))
                .finish();

        assertThat(outcome.refusal()).contains("bwrap is not on PATH", "apt install bubblewrap");
    }

    private Launched launch(List<Launched> launched, Map<String, String> environment, Object... args)
            throws IOException {
        launched.add(Launched.in(folder, environment, Launched.jar(args)));
        return launched.get(launched.size() - 1);
    }

    private static void assertExactly(int games, JsonObject report, Cli cli) {
        assertThat(report.number("games")).isEqualTo(games);
        assertThat(report.objects("standings")).allSatisfy(row -> {
            assertThat(row.number("games")).isEqualTo(games / 2);
            assertThat(row.number("forfeits"))
                    .as("forfeits in %s", cli.run("standings").out())
                    .isZero();
        });
        assertThat(cli.run("standings", "--games", "--json").json().objects("games").stream()
                        .map(game -> game.number("number")))
                .isEqualTo(IntStream.rangeClosed(1, games).boxed().toList());
    }

    private void writeTournament(String format, String more) throws IOException {
        Files.writeString(folder.resolve("player.sh"), PLAYER);
        allowStarts(1000);
        String agents = Stream.of("ant", "bee", "cat", "dog")
                .map(name -> name + " = 'sh player.sh'\n")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("class.toml"),
                "game = 'tictactoe'\ntimeout = 600\nformat = '" + format + "'\n" + more + "\n[agents]\n" + agents);
    }

    private List<String> starts() throws IOException {
        return Files.exists(folder.resolve("starts")) ? Files.readAllLines(folder.resolve("starts")) : List.of();
    }

    /** Past this many starts the programs wait, so that the tournament cannot finish before it is killed. */
    private void allowStarts(int most) throws IOException {
        Files.writeString(folder.resolve("most-starts"), most + "\n");
    }
}
