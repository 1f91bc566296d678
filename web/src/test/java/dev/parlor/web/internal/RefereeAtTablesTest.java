package dev.parlor.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Game;
import dev.parlor.game.Games;
import dev.parlor.game.Palette;
import dev.parlor.io.internal.Console;
import dev.parlor.record.RecordReader;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Seat;
import dev.parlor.referee.internal.Seats;
import dev.parlor.referee.internal.TrafficListener;
import dev.parlor.sample.Countdown;
import dev.parlor.store.internal.TableStore;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the lobby adds to the referee: programs of the operator's, and programs at the far end of a socket. */
class RefereeAtTablesTest {
    @TempDir
    Path home;

    @Test
    void aVisitorGetsNeitherTheCommandOfAnOperatorsProgramNorTheStderrOfItsMoves() throws Exception {
        String command = "sh -c 'read colour; echo my-private-plan >&2; echo b2; cat > /dev/null'";
        try (TestLobby lobby = new TestLobby(home, TestLobby.QUICK, TestLobby.agent("tictactoe", "ant", command))) {
            Ticket ann = lobby.open("tictactoe", "seats", List.of("agent:ant", "me"));
            try (Follower follower = lobby.follow(ann)) {
                follower.awaitNumber(1);
                lobby.post(ann, "leave").orThrow();
                follower.awaitResult();

                assertThat(follower.heard.toString()).doesNotContain("my-private-plan");
            }
            String record = lobby.client.get(ann, "/record").orThrow();

            assertThat(TableStore.in(lobby.database)
                            .load(ann.table())
                            .orElseThrow()
                            .record()
                            .toString())
                    .contains("\"stderr\":\"my-private-plan\"");
            assertThat(record + lobby.client.get(ann, "/replay").orThrow()).doesNotContain("my-private-plan");
            assertThat(RecordReader.read(record, TestLobby.GAMES).result()).isPresent();
        }
    }

    @Test
    void aRemoteProgramMayWriteTwoMovesAtOnceWhenItIsDueTwice() {
        Game game = new Countdown(2, 2).againAfterThree();
        ServerSettings settings = new ServerSettings().pace(Duration.ZERO);
        try (WebServer server = new WebServer(new Games(List.of(game)), settings)) {
            LobbyClient client = new LobbyClient(server.url());
            Ticket ticket = Ticket.of(client.create(Map.of(
                    "game",
                    "countdown",
                    "name",
                    "ant",
                    "program",
                    true,
                    "against",
                    "random",
                    "options",
                    Map.of("pile", "7"))));
            Program program =
                    Program.in(home, "sh -c 'read seat; printf \"take 3\\ntake 3\\ntake 1\\n\"; cat > /dev/null'");
            Seat seat = Seats.ofProgram(program, game, null, Cores.SHARED, TrafficListener.NONE);
            StringWriter said = new StringWriter();
            Console console = new Console(
                    new BufferedReader(Reader.nullReader()),
                    new PrintWriter(said),
                    new PrintWriter(said),
                    Palette.PLAIN,
                    false);

            new RemotePlayer(client, ticket, seat, console).play();
            seat.close();

            assertThat(said.toString()).contains("END: ant took the last.");
        }
    }
}
