package dev.parlor.cli.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.sample.Eventually;
import dev.parlor.sample.Needs;
import dev.parlor.web.internal.LobbyClient;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server, with real programs at its tables. */
class ServeIT {
    /** As orange, it answers the first three moves with b1, b2 and c3. */
    private static final String PROGRAM =
            "read colour; for square in b1 b2 c3; do read move; echo $square; done; read move; read end";

    @TempDir
    Path folder;

    private final List<Launched> started = new ArrayList<>();

    @AfterEach
    void stop() throws InterruptedException {
        for (Launched server : started) {
            server.process().destroyForcibly().waitFor();
        }
    }

    @Test
    void afterKillNineAPersonABuiltInAndARemoteProgramAllCarryOn() throws Exception {
        Needs.program("sh");
        Files.writeString(folder.resolve("ant.sh"), PROGRAM);
        Files.writeString(folder.resolve("agents.toml"), "game = \"tictactoe\"\n[agents]\nant = \"sh ant.sh\"\n");
        int port = freePort();
        LobbyClient lobby = serve(port);
        Ticket withBuiltIn = open(lobby, "champion");
        Ticket withRemote = open(lobby, "open");
        CompletableFuture<Cli.Outcome> remote = CompletableFuture.supplyAsync(() ->
                Cli.in(folder).run("connect", lobby.link(withRemote), "--name", "bee", "--", "sh", "-c", PROGRAM));
        play(lobby, withRemote, 0, "a1");
        awaitTurn(lobby, withRemote, 2);
        play(lobby, withBuiltIn, 0, "b2");

        started.get(0).process().destroyForcibly().waitFor();
        LobbyClient restarted = serve(port);

        awaitTurn(restarted, withBuiltIn, 2);
        play(restarted, withRemote, 2, "a2");
        play(restarted, withRemote, 4, "a3");
        assertThat(remote.get(2, TimeUnit.MINUTES).lastLine()).isEqualTo("END: Ann WINS! bee LOSES! Three in a row!");

        Ticket withAgent = open(restarted, "agent:ant");
        play(restarted, withAgent, 0, "b3");
        play(restarted, withAgent, 2, "b2");
        Eventually.until(
                "the agent forfeits", () -> restarted.get(withAgent, "").body().contains("b2 is taken"));
        assertThat(Cli.in(folder.resolve("home")).run("serve", "--port", 0).refusal())
                .contains("already keeping its tables");
    }

    @Test
    void theTablesOfAVersion2DatabaseStillOpenAndCarryOn() throws Exception {
        Files.copy(
                Path.of("src/test/resources/samples/database-v2.db"),
                Files.createDirectories(folder.resolve("home")).resolve("parlor.db"));
        Files.writeString(folder.resolve("agents.toml"), "game = 'tictactoe'\n[agents]\nant = '@random'\n");
        Ticket finished = new Ticket("egcve4tibb", "un3dyv5gwpcwi4bczybfaqpjjwkzz9xb");
        Ticket unfinished = new Ticket("jiucc62ak4", "2yhestiyscrxh2h42bw9wbpc2igtqsgj");

        LobbyClient lobby = serve(freePort());

        assertThat(lobby.get(finished, "/record").body()).contains("Zoë", "\"reason\":\"line\"");
        play(lobby, unfinished, 2, "c3");
        awaitTurn(lobby, unfinished, 3);
    }

    private static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0)) {
            return free.getLocalPort();
        }
    }

    private LobbyClient serve(int port) throws Exception {
        Launched server =
                Launched.in(folder, Launched.jar("serve", "--port", port, "--agents", "agents.toml", "--timeout", 120));
        started.add(server);
        Eventually.until(
                "the server is up",
                () -> server.errSoFar().contains("Ctrl-C") || !server.process().isAlive());
        assertThat(server.process().isAlive()).as(server.errSoFar()).isTrue();
        return new LobbyClient("http://127.0.0.1:" + port);
    }

    private static Ticket open(LobbyClient lobby, String against) {
        return Ticket.of(lobby.create(Map.of("game", "tictactoe", "name", "Ann", "against", against)));
    }

    private static void play(LobbyClient lobby, Ticket ticket, int number, String move) throws Exception {
        awaitTurn(lobby, ticket, number);
        lobby.post(ticket, "moves", Map.of("number", number, "move", move)).orThrow();
    }

    private static void awaitTurn(LobbyClient lobby, Ticket ticket, int number) throws Exception {
        Eventually.until("move " + number + " is due", () -> {
            JsonObject table = Json.readObject(lobby.get(ticket, "").orThrow());
            return table.has("turn") && table.number("number") == number;
        });
    }
}
