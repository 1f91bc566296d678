package dev.parlor.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Palette;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.lobby.Event;
import dev.parlor.record.RecordReader;
import dev.parlor.record.Replay;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenCardsTest {
    private static final Pattern CARD = Pattern.compile("\\b[2-9TJQKA][CDHS]\\b");
    private static final int SPECTATOR = 4;
    private static final int FORFEITING = 3;

    /** Something that a viewer was sent when so many cards had been played. */
    private record Receipt(int viewer, int played, String text) {}

    @Test
    void nothingThatASeatOrASpectatorCanReceiveHoldsAnUnseenCard(@TempDir Path home) throws Exception {
        try (TestLobby lobby = new TestLobby(home)) {
            List<Ticket> viewers = new ArrayList<>(List.of(lobby.open("tricks")));
            Ticket table = viewers.get(0).asSpectator();
            viewers.add(lobby.join(table, "Bob"));
            for (String program : List.of("ant", "bee")) {
                viewers.add(Ticket.of(lobby.client.post(table, "join", Map.of("name", program, "program", true))));
            }
            viewers.add(table);

            List<Receipt> receipts = playAndReadEverything(lobby, viewers);

            Replay replay = RecordReader.read(lobby.client.get(table, "/record").body(), TestLobby.GAMES);
            assertThat(replay.frames()).anyMatch(frame -> frame.event() instanceof Event.Left);
            receipts.forEach(receipt -> check(receipt, replay));
            for (int seat = 0; seat < SPECTATOR; seat++) {
                assertThat(cardsIn(receipts.get(seat * 7).text))
                        .as("the search for cards finds a seat's own")
                        .isEqualTo(hand(replay, seat));
            }
        }
    }

    private static List<Receipt> playAndReadEverything(TestLobby lobby, List<Ticket> viewers) throws Exception {
        List<Receipt> receipts = new ArrayList<>();
        List<Follower> sockets = viewers.stream().map(lobby::follow).toList();
        Ticket table = viewers.get(SPECTATOR);
        for (JsonObject now = lobby.table(table); !now.has("result"); now = lobby.table(table)) {
            int played = now.number("number");
            int turn = now.number("turn");
            // The sockets hear of every state. The other routes are read at every fifth, and so at each place in a
            // trick.
            for (int viewer = 0; viewer <= SPECTATOR && played % 5 == 0; viewer++) {
                for (String text : readRoutes(lobby, viewers.get(viewer), played, viewer < 2 || viewer == SPECTATOR)) {
                    receipts.add(new Receipt(viewer, played, text));
                }
            }
            // A program forfeits by a wrong move, with a ruling that lists its legal cards.
            Ticket due = viewers.get(turn);
            String legal = lobby.table(due).object("view").texts("legalMoves").get(0);
            boolean forfeits = turn == FORFEITING && played > 3;
            assertThat(lobby.move(due, played, forfeits ? "no card" : legal).status())
                    .isEqualTo(forfeits ? 422 : 204);
        }
        for (int viewer = 0; viewer <= SPECTATOR; viewer++) {
            sockets.get(viewer).awaitResult();
            sockets.get(viewer).close();
            for (String text : sockets.get(viewer).heard) {
                receipts.add(new Receipt(viewer, Json.readObject(text).number("number"), text));
            }
        }
        return receipts;
    }

    private static List<String> readRoutes(TestLobby lobby, Ticket viewer, int played, boolean triesWrongMove) {
        List<String> texts = new ArrayList<>();
        Stream.of("", "/replay", "/record", "/review")
                .forEach(path -> texts.add(lobby.client.get(viewer, path).body()));
        texts.add(lobby.client.get("/tables").body());
        texts.add(lobby.post(viewer, "rematch").body());
        texts.add(triesWrongMove ? lobby.move(viewer, played, "no card").body() : "");
        return texts;
    }

    private static void check(Receipt receipt, Replay replay) {
        Set<String> seen = new HashSet<>(receipt.viewer == SPECTATOR ? Set.of() : hand(replay, receipt.viewer));
        replay.frames().stream()
                .flatMap(frame -> frame.event() instanceof Event.Moved moved ? Stream.of(moved.move()) : Stream.empty())
                .limit(receipt.played)
                .forEach(seen::add);
        // A refusal gives the king of hearts as an example of notation.
        assertThat(cardsIn(receipt.text.replace("such as KH", "")))
                .as("%s", receipt)
                .isSubsetOf(seen);

        // A picture may write cards in a way of its own, so it must be one of the viewer's own.
        if (receipt.text.contains("\"picture\"")) {
            List<String> picture = Json.readObject(receipt.text).object("view").texts("picture");
            assertThat(replay.frames().stream().map(Replay.Frame::state))
                    .anyMatch(state -> (receipt.viewer == SPECTATOR ? state.publicView() : state.view(receipt.viewer))
                            .picture(Palette.PLAIN)
                            .equals(picture));
        }
    }

    private static Set<String> hand(Replay replay, int seat) {
        return cardsIn(replay.setup().chance().get(0).split("/", -1)[seat]);
    }

    private static Set<String> cardsIn(String text) {
        return CARD.matcher(text).results().map(found -> found.group()).collect(Collectors.toSet());
    }
}
