package dev.parlor.tricks.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Client;
import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Fixtures;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TricksTest {
    /** Each seat holds one whole suit, so the first leader takes every trick. */
    private static final Deck SUITED = Deck.sorted();

    private final Tricks game = new Tricks();
    private GameSession session;
    private List<Player> players;

    @Test
    void aSeatIsSentTheProtocolsLines() {
        start("5=5,T=10,K=10", Fixtures.DECK);
        play("2H 5H TH JH");
        assertThat(players.get(1).log())
                .containsExactly(
                        "seat east",
                        "scoring 5=5 T=10 K=10",
                        "hand 6D 7D 8D 9D 5H 6H 7H 2S 3S 4S 5S 6S AS",
                        "played north 2H",
                        "turn 5H 6H 7H",
                        "played south TH",
                        "played west JH",
                        "trick west 15");
    }

    @Test
    void theHighestTotalWins() {
        start("5=5,T=10,K=10", SUITED);
        assertThat(finish().endLine()).isEqualTo("END: Ann WINS! Ann 100, Bo 0, Cy 0, Di 0");
    }

    @Test
    void equalHighestTotalsShareTheWinInSeatOrder() {
        start("H=-1", SUITED);
        assertThat(finish().endLine()).isEqualTo("END: Bo and Cy and Di WIN! Ann -13, Bo 0, Cy 0, Di 0");
    }

    @Test
    void dealsAreSummedAndTheFirstLeadMovesOn() {
        start("A=1", SUITED, SUITED, SUITED, SUITED, SUITED, SUITED);
        Result result = finish();
        assertThat(result.scores()).containsExactly(8.0, 8.0, 4.0, 4.0);
        assertThat(result.winners()).containsExactly(0, 1);
    }

    @Test
    void aSeatThatLeavesPlaysItsLowestCardAndCannotWin() {
        start("A=1", SUITED);
        session.leave(players.get(0));
        assertThat(players.get(1).log()).contains("played north 2C");
        assertThat(finish().words()).isEqualTo("Bo and Cy and Di WIN! Ann 4 (out), Bo 0, Cy 0, Di 0");
    }

    @Test
    void aPlayerIsShownOnlyItsOwnHand() {
        start("A=1", Fixtures.DECK);
        play("2C AS 8C QC JS");
        assertThat(state().view(0).picture(Palette.PLAIN))
                .containsExactly(
                        "  north  Ann  3C 4C 5C 6C 7C  2D 3D 4D 5D  2H 3H 4H",
                        "Totals: north 0, east 0, south 0, west 1",
                        "Trick  2: west JS  north to play");
    }

    @Test
    void theCommentaryGivesEachTrickWithItsWinnerAndPoints() {
        start("5=5,T=10,K=10", Fixtures.DECK);
        play("2H 5H TH JH");
        assertThat(state().publicView().commentary(Palette.PLAIN))
                .containsExactly("Trick  1: north 2H  east 5H  south TH  west JH  -> west takes 15 points");
    }

    @ParameterizedTest
    @CsvSource({
        "@lowest,   K=10,   2C, 2S",
        "@greedy,   K=10,   2H 5H 8H, KH",
        "@greedy,   5=5,    2H, 6H",
        "@champion, AS=-99, 2C, AS"
    })
    void builtInsPlayToTheTableInForce(String builtIn, String scoring, String played, String expected) {
        start(scoring, Fixtures.DECK);
        play(played);
        assertThat(choice(builtIn)).isEqualTo(expected);
    }

    @Test
    void theChampionKeepsAnAceThatIsWorthTaking() {
        start("AS=99", Fixtures.DECK);
        play("2C");
        assertThat(choice("@champion")).isNotEqualTo("AS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turn 2C                            | expected a seat first
            seat up                            | unknown seat
            seat east; played north 2C         | expected a hand first
            seat east; hand 2C 3C              | a hand is 13 different cards
            seat east; HAND; played south 2H   | it is the turn of north
            seat east; HAND; played north 2C   | north cannot hold 2C
            seat north; HAND; turn 2C          | the legal cards are 2C 3C
            seat north; HAND; HAND             | the last deal is not over
            blue                               | unknown line
            """)
    void theClientRefusesLinesThatMakeNoSense(String lines, String message) {
        Client client = game.client(Setup.NONE);
        String hand = "hand 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC";
        assertThatThrownBy(
                        () -> List.of(lines.replace("HAND", hand).split("; ")).forEach(client::hear))
                .hasMessageContaining(message);
    }

    private void start(String scoring, Deck... decks) {
        Setup setup = new Setup(
                Map.of("scoring", scoring, "deals", String.valueOf(decks.length)),
                Arrays.stream(decks).map(Tricks::write).toList());
        session = new GameSession(game, setup, (event, state) -> {});
        players = Stream.of("Ann", "Bo", "Cy", "Di")
                .map(name -> new Player(name, session))
                .toList();
        players.forEach(session::join);
        session.start();
    }

    private void play(String cards) {
        for (String card : cards.split(" ")) {
            assertThat(players.get(state().turn()).makeMove(card)).isEqualTo("OK");
        }
    }

    private String choice(String builtIn) {
        return BuiltIn.create(game, builtIn, Chance.seeded(1))
                .choose(state().view(state().turn()), Duration.ofMinutes(1));
    }

    private Result finish() {
        while (state().result().isEmpty()) {
            play(choice("@lowest"));
        }
        return state().result().orElseThrow();
    }

    private State state() {
        return session.state().orElseThrow();
    }
}
