package dev.parlor.cli.internal.host;

import static dev.parlor.cli.internal.host.PrivateMounts.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Eventually;
import dev.parlor.web.internal.LobbyClient;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands whose PARLOR_HOME is on a small disk that fills. */
class FullDiskIT {
    private static final String FULL = "No space left on device";
    private static final int DISK_BYTES = 1 << 20;
    private static final String SMALL_HOME = "mkdir home; mount -t tmpfs -o size=" + DISK_BYTES + " none home\n";

    @TempDir
    Path folder;

    @Test
    void serveSaysOneLineIfTheDiskIsFullAtTheStart() throws Exception {
        Launched server = PrivateMounts.launch(folder, homeWithRoomFor(0), Launched.jar("serve", "--port", 0));

        assertThat(failureOf(server)).endsWith("parlor.db: " + FULL);
    }

    @Test
    void serveSaysOneLineWhenTheDiskFillsAndCarriesOnWhenThereIsRoom() throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        Launched server = PrivateMounts.launch(folder, SMALL_HOME, Launched.jar("serve", "--port", port));
        try {
            Eventually.until("the server is up", () -> server.errSoFar().contains("Ctrl-C"));
            LobbyClient lobby = new LobbyClient("http://127.0.0.1:" + port);
            Map<String, String> table = Map.of("game", "tictactoe", "name", "Ann", "against", "champion");
            Ticket ticket = Ticket.of(lobby.create(table));
            Map<String, Object> move = Map.of("number", 0, "move", "b2");
            Path filler = Path.of("/proc/" + server.process().pid() + "/cwd/home/filler");

            assertThatThrownBy(() -> Files.write(filler, new byte[DISK_BYTES])).hasMessage(FULL);
            for (int attempt = 0; attempt < 3; attempt++) {
                assertThat(lobby.post(ticket, "moves", move).status()).isGreaterThanOrEqualTo(500);
                assertThat(lobby.create(table).status()).isGreaterThanOrEqualTo(500);
            }
            assertThat(Json.readObject(lobby.get(ticket, "").orThrow()).number("number"))
                    .isZero();
            Files.delete(filler);

            lobby.post(ticket, "moves", move).orThrow();
            Eventually.until(
                    "the opponent has answered",
                    () -> Json.readObject(lobby.get(ticket, "").orThrow()).number("number") == 2);
            assertThat(lobby.create(table).status()).isLessThan(300);
            assertThat(server.errSoFar().lines().filter(line -> !line.contains("Ctrl-C")))
                    .singleElement()
                    .asString()
                    .contains("parlor.db: " + FULL);
        } finally {
            server.process().destroyForcibly().waitFor();
        }
    }

    @Test
    void aTournamentThatFillsTheDiskKeepsItsGamesAndCarriesOn() throws Exception {
        Path tournament = Files.writeString(
                folder.resolve("t.toml"),
                "game = 'tictactoe'\ngames_per_pair = 200\n[agents]\na = '@random'\nb = '@random'");

        assertThat(failureOf(runAndKeepHome(400_000, Launched.jar("tournament", "t.toml", "-q"))))
                .endsWith("parlor.db: " + FULL);

        Cli.Outcome resumed = Cli.in(folder.resolve("kept")).run("tournament", tournament, "--json");
        assertThat(resumed.err()).contains("Carrying on after");
        assertThat(resumed.json().objects("standings"))
                .allSatisfy(row -> assertThat(row.number("games")).isEqualTo(200));
    }

    @Test
    void aMatchThatFillsTheDiskKeepsTheMovesSoFar() throws Exception {
        List<String> match = Launched.jar(
                "match", "laskermorris", "@random", "@random", "--seed", 2, "-q", "--record", "home/game.jsonl");

        assertThat(failureOf(runAndKeepHome(4096, match))).contains("cannot write", FULL);

        JsonObject kept = Cli.in(folder)
                .run("replay", folder.resolve("kept/game.jsonl"), "--json")
                .json();
        assertThat(kept.number("moves")).isPositive();
        assertThat(kept.texts("winners")).isEmpty();
    }

    /** The small disk ends with the command, so its files are copied to the folder "kept". */
    private Launched runAndKeepHome(int room, List<String> command) throws Exception {
        return PrivateMounts.launch(
                folder, homeWithRoomFor(room) + "\ntrap 'cp -r home kept' EXIT; \"$@\"; exit", command);
    }

    private static String homeWithRoomFor(int bytes) {
        return SMALL_HOME + "head -c " + (DISK_BYTES - bytes) + " /dev/zero > home/filler";
    }
}
