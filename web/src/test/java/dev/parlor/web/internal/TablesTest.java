package dev.parlor.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.record.RecordReader;
import dev.parlor.record.Replay;
import dev.parlor.sample.Eventually;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    private static TestLobby lobby;

    @BeforeAll
    static void open(@TempDir Path home) {
        lobby = new TestLobby(home);
    }

    @AfterAll
    static void close() {
        lobby.close();
    }

    @Test
    void aGameStartsWhenTheLastSeatIsTakenAndATakenNameGetsANumber() {
        Ticket ann = lobby.open("tictactoe");
        assertThat(lobby.move(ann, 0, "a1").body()).contains("has not started");

        lobby.join(ann, " Ann ");

        assertThat(lobby.table(ann).text("status")).isEqualTo("playing");
        assertThat(lobby.names(ann)).containsExactly("Ann", "Ann 2");
        assertThat(lobby.client
                        .post(ann.asSpectator(), "join", Map.of("name", "Cy"))
                        .status())
                .isEqualTo(409);
    }

    @Test
    void onlyASeatsHolderCanMoveOrLeave() {
        Ticket ann = lobby.open("tictactoe");
        Ticket bob = lobby.join(ann, "Bob");
        Ticket fromAnotherTable =
                new Ticket(ann.table(), lobby.open("tictactoe").token());

        for (Ticket stranger : List.of(ann.asSpectator(), fromAnotherTable)) {
            assertThat(lobby.move(stranger, 0, "a1").status()).isEqualTo(403);
            assertThat(lobby.post(stranger, "leave").status()).isEqualTo(403);
        }
        assertThat(lobby.move(bob, 0, "a1").body()).contains("not your turn");
        assertThat(lobby.move(ann, 0, "a1").status()).isEqualTo(204);
    }

    @Test
    void theCreatorCanFillASeatButCannotTakeOneAway() {
        Ticket ann = lobby.open("tricks");
        lobby.join(ann, "Bob");

        assertThat(lobby.client
                        .post(ann, "fill", Map.of("seat", 1, "with", "random"))
                        .status())
                .isEqualTo(403);
        assertThat(lobby.client
                        .post(ann.asSpectator(), "fill", Map.of("seat", 2, "with", "random"))
                        .status())
                .isEqualTo(403);
        assertThat(lobby.post(ann, "start").body()).contains("needs 4 players");
        lobby.client.post(ann, "fill", Map.of("seat", 2, "with", "random")).orThrow();

        assertThat(lobby.names(ann)).containsExactly("Ann", "Bob", "Random", "");
    }

    @Test
    void aMoveSentTwiceIsMadeOnceAndAnotherFromTheSameStateIsStale() {
        Ticket ann = lobby.open("tictactoe");
        Ticket bob = lobby.join(ann, "Bob");
        lobby.move(ann, 0, "a1").orThrow();
        lobby.move(bob, 1, "b2").orThrow();

        assertThat(lobby.move(ann, 0, "A1").status()).isEqualTo(204);
        assertThat(lobby.move(ann, 0, "c3").body()).contains("stale");
        assertThat(lobby.table(ann).number("number")).isEqualTo(2);
    }

    @Test
    void aPersonIsToldWhyAMoveIsIllegalAndMayTryAgain() {
        Ticket ann = lobby.open("laskermorris", "against", "level-1");

        assertThat(lobby.move(ann, 0, "h2 a1 r0").status()).isEqualTo(422);
        assertThat(lobby.move(ann, 0, "h1 a1 r0").status()).isEqualTo(204);
    }

    @Test
    void resigningOutOfTurnEndsTheGameAtOnceAndARematchSwapsTheSeats() {
        Ticket ann = lobby.open("tictactoe");
        Ticket bob = lobby.join(ann, "Bob");
        assertThat(lobby.post(ann, "rematch").status()).isEqualTo(409);

        lobby.post(bob, "leave").orThrow();
        assertThat(lobby.table(ann).object("result").numbers("winners")).containsExactly(0);

        Ticket again = Ticket.of(lobby.post(ann, "rematch"));
        assertThat(lobby.table(bob).text("rematch")).isEqualTo(again.table());
        assertThat(lobby.client
                        .post(again.asSpectator(), "join", Map.of("name", "Cy"))
                        .status())
                .isEqualTo(409);
        assertThat(Ticket.of(lobby.post(bob, "rematch")).table()).isEqualTo(again.table());
        assertThat(lobby.table(again).text("status")).isEqualTo("playing");
        assertThat(lobby.names(again)).containsExactly("Bob", "Ann");
    }

    @Test
    void aPersonsClockRunsOnlyAtATableThatHasOne() throws Exception {
        assertThat(lobby.table(lobby.open("tictactoe", "against", "random")).has("millisLeft"))
                .isFalse();

        try (Follower ann = lobby.follow(lobby.open("tictactoe", "against", "random", "clock", 1))) {
            assertThat(ann.awaitResult().text("reason")).isEqualTo("timeout");
        }
    }

    @Test
    void aFinishedGameHasARecordThatReplaysAndAReviewOfEachMove() throws Exception {
        Ticket table = lobby.open(
                "laskermorris", "seats", List.of("level-1", "level-5"), "options", Map.of("draw-after", "3"));
        try (Follower spectator = lobby.follow(table)) {
            String words = spectator.awaitResult().text("words");
            int moves = lobby.table(table).number("number");

            Replay replay = RecordReader.read(lobby.client.get(table, "/record").body(), TestLobby.GAMES);
            assertThat(replay.result().orElseThrow().words()).isEqualTo(words);
            assertThat(Json.readObject(lobby.client.get(table, "/replay").orThrow())
                            .objects("frames"))
                    .hasSize(moves + 1);
            assertThat(Json.readObject(lobby.client.get(table, "/review").orThrow())
                            .objects("moves"))
                    .hasSize(moves);
        }
    }

    @Test
    void aReviewMarksTheMoveThatLetsAMillClose() {
        Ticket ann = lobby.open("laskermorris", "options", Map.of("opening", "h1 a1 r0,h2 d6 r0,h1 b2 r0,h2 f6 r0"));
        lobby.join(ann, "Bob");
        lobby.move(ann, 0, "h1 e3 r0").orThrow();
        lobby.post(ann, "leave").orThrow();

        JsonObject assessment = Json.readObject(lobby.client.get(ann, "/review").orThrow())
                .objects("moves")
                .get(0);

        assertThat(assessment.has("fault")).isTrue();
        assertThat(assessment.text("best")).isEqualTo("h1 b6 r0");
        assertThat(assessment.decimal("score")).isLessThan(0.5);
    }

    @Test
    void theLobbyHearsOfListedTablesOnly() throws Exception {
        List<String> lists = new CopyOnWriteArrayList<>();
        try (ClientSocket unused = lobby.client.open("/socket", lists::add)) {
            Ticket unlisted = lobby.open("tictactoe", "listed", false);
            Ticket listed = lobby.open("tictactoe");

            Eventually.until("the table is listed", () -> lists.toString().contains(listed.table()));
            assertThat(lists.toString()).doesNotContain(unlisted.table());
        }
    }

    @Test
    void aTableThatEveryoneHasLeftIsGone() {
        Ticket ann = lobby.open("freeform");
        Ticket bob = lobby.join(ann, "Bob");

        lobby.post(ann, "leave").orThrow();
        assertThat(lobby.names(bob)).startsWith("", "Bob");
        lobby.post(bob, "leave").orThrow();

        assertThat(lobby.client.get(bob, "").status()).isEqualTo(404);
    }

    @Test
    void badRequestsAreRefusedWithTheirCause() {
        assertThat(lobby.request("trick").body()).contains("Did you mean tricks?");
        assertThat(lobby.request("tricks", "options", Map.of("deals", "0")).body())
                .contains("deals must be");
        assertThat(lobby.request("tricks", "seats", List.of("me", "open")).body())
                .contains("for 4 players");
        assertThat(lobby.request("freeform", "seats", Collections.nCopies(7, "open"))
                        .body())
                .contains("2 to 6");
        assertThat(lobby.request("tricks", "clock", "soon").body()).contains("wrong kind");
        assertThat(lobby.request("tricks", "name", "x".repeat(41)).body()).contains("at most 40");
        assertThat(lobby.request("tricks", "name", "x".repeat(5000)).status()).isEqualTo(413);
        assertThat(lobby.move(lobby.open("freeform"), 0, "x".repeat(201)).body())
                .contains("1 to 200");
        assertThat(lobby.client.get("/nothing").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @ValueSource(strings = {"python3 mine.py", "agent:python3", "@champion:threads=64"})
    void aRequestCanNameOnlyTheOpponentsOnOffer(String opponent) {
        assertThat(lobby.request("laskermorris", "against", opponent).body()).contains("unknown opponent");
    }
}
