package dev.parlor.tictactoe.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicTacToeTest {
    private static final State START = new TicTacToe().start(Setup.NONE, List.of("Ann", "Bo"));

    private final Bot champion = new PerfectPlayer(Chance.seeded(1));

    @Test
    void threeInARowWins() {
        assertThat(after("a1 b1 b2 c1 c3").result().map(Result::endLine))
                .hasValue("END: Ann WINS! Bo LOSES! Three in a row!");
    }

    @Test
    void aTakenSquareIsRefused() {
        assertThat(after("b2").play("B2")).isEqualTo(new Step.Illegal<>("b2 is taken"));
    }

    @Test
    void allPossibleGamesAddUpToTheKnownCounts() {
        Map<String, Integer> endings = new TreeMap<>();
        count(Grid.EMPTY, endings);
        assertThat(endings).isEqualTo(Map.of("line[0]", 131_184, "line[1]", 77_904, "full[]", 46_080));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void noLineOfPlayBeatsTheChampion(int seat) {
        assertThat(worstScore(START, seat)).isEqualTo(0.5);
    }

    @Test
    void theChampionWinsAgainstAnEdgeReplyToTheCentre() {
        assertThat(worstScore(after("b2 a2"), 0)).isEqualTo(1);
    }

    @Test
    void theChampionTakesAWinAtOnce() {
        assertThat(choice(after("a1 a2 b2 c2"))).isEqualTo("c3");
    }

    private double worstScore(State state, int seat) {
        if (state.result().isPresent()) {
            return state.result().get().scores().get(seat);
        }
        List<String> moves =
                state.turn() == seat ? List.of(choice(state)) : state.openView().legalMoves();
        return moves.stream()
                .mapToDouble(move -> worstScore(state.play(move).orThrow(), seat))
                .min()
                .orElseThrow();
    }

    private String choice(State state) {
        return champion.choose(state.view(state.turn()), Duration.ofSeconds(5));
    }

    private static void count(Grid grid, Map<String, Integer> endings) {
        grid.result(List.of("X", "O")).ifPresent(end -> endings.merge(end.reason() + end.winners(), 1, Integer::sum));
        grid.legalMoves().forEach(move -> count(grid.play(move).orThrow(), endings));
    }

    private static State after(String moves) {
        State state = START;
        for (String move : moves.split(" ")) {
            state = state.play(move).orThrow();
        }
        return state;
    }
}
