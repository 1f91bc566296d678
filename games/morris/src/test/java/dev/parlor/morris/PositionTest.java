package dev.parlor.morris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Step;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            h2 d2 r0 | blue places from h1, and h2 is orange's hand
            d2 d3 r0 | there is no stone on d2
            b2 d2 r0 | the stone on b2 is orange's
            h1 b2 r0 | b2 is not empty
            a1 a1 r0 | a1 is not empty
            a1 d3 r0 | d3 is not next to a1, and blue has 5 stones, board and hand together; only a side with 3 may fly
            h1 a7 r0 | the move completes a mill, so it must remove one of: g7
            a4 a7 g7 | the move completes no mill, so it must end in r0
            h1 a7 a1 | there is no orange stone on a1 to remove
            h1 a7 b4 | b4 is in a mill, and these stones are not: g7
            """)
    void anIllegalMoveNamesTheRuleItBreaks(String move, String reason) {
        Position position = Positions.of("a1 a4", "b2 b4 b6 g7", "b 3 3 0");
        assertThat(position.play(Move.parse(move))).isEqualTo(new Step.Illegal<>(reason));
    }

    @Test
    void anEmptyHandCannotPlace() {
        assertThat(Positions.of("a1 a4 d2", "b2 b4 b6", "b 0 0 0").play(Move.parse("h1 g1 r0")))
                .isEqualTo(new Step.Illegal<>("blue has no stones left in hand"));
    }

    @Test
    void exactlyTheListedMovesAreAccepted() {
        List<Move> everyMove = new ArrayList<>();
        for (Point to : Point.values()) {
            List<Move> quiet = new ArrayList<>(List.of(Move.place(Colour.BLUE, to), Move.place(Colour.ORANGE, to)));
            List.of(Point.values()).forEach(from -> quiet.add(Move.shift(from, to)));
            everyMove.addAll(quiet);
            List.of(Point.values()).forEach(victim -> quiet.forEach(move -> everyMove.add(move.removing(victim))));
        }
        List<Position> positions = Conformance.livePositions();
        for (int i = 0; i < positions.size(); i += 7) {
            Position position = positions.get(i);
            assertThat(everyMove.stream().filter(move -> position.play(move) instanceof Step.Legal))
                    .containsExactlyInAnyOrderElementsOf(position.legalMoves());
        }
    }

    @Test
    void stonesInHandCountTowardsFlying() {
        Move flight = Move.parse("a1 g7 r0");
        assertThat(Positions.of("a1 d2", "b2 b4 f6", "b 1 0 0").legalMoves()).contains(flight);
        assertThat(Positions.of("a1 d2 d3", "b2 b4 f6", "b 1 0 0").legalMoves()).doesNotContain(flight);
    }

    @Test
    void theDrawComesBeforeABlockade() {
        String blue = "a1 a7 g1 g7";
        String orange = "a4 d1 d7 g4";
        assertThat(Positions.of(blue, orange, "b 0 0 19").outcome()).contains(Outcome.BLOCKED);
        assertThat(Positions.of(blue, orange, "b 0 0 20").outcome()).contains(Outcome.DRAW);
    }

    @Test
    void aCaptureOnTheLastMoveCounts() {
        Position position = Positions.of("a1 a4", "b2 g7", "b 3 3 19");
        assertThat(position.play(Move.parse("h1 a7 g7")).orThrow().outcome()).isEmpty();
        Position drawn = position.play(Move.parse("h1 d1 r0")).orThrow();
        assertThat(drawn.outcome()).contains(Outcome.DRAW);
        assertThat(drawn.play(Move.parse("h2 d2 r0"))).isEqualTo(new Step.Illegal<>("the game is over"));
    }

    @Test
    void aLongDrawLimitIsCountedInFull() {
        Position position = Position.parse("b......................o b 9 9 0", 300);
        for (int lap = 0; lap < 75; lap++) {
            for (String move : List.of("a1 a4 r0", "g7 g4 r0", "a4 a1 r0", "g4 g7 r0")) {
                position = position.play(Move.parse(move)).orThrow();
            }
        }
        assertThat(position.outcome()).contains(Outcome.DRAW);
    }

    @Test
    void notationIsReadInAnyCaseAndSpacing() {
        assertThat(Move.parse("\ufeff H1\tD2  R0\r")).isEqualTo(Move.place(Colour.BLUE, Point.D2));
        assertThat(Position.parse(" ........................  B 10 10 0\n")).isEqualTo(Position.start());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ........................ b 10 10    | five words
            ....... b 10 10 0                   | has 7
            .x...................... b 10 10 0  | "x" for a4
            ........................ w 10 10 0  | TURN must be b or o
            ........................ b 10 11 0  | ORANGE_HAND must be a whole number from 0 to 10
            ........................ b 10 10 21 | QUIET must be a whole number from 0 to 20
            b....................... b 10 10 0  | blue has 11 stones
            bbb...................oo b 0 0 0    | orange has 2 stones
            """)
    void aBadPositionSaysWhatIsWrong(String text, String complaint) {
        assertThatThrownBy(() -> Position.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource({"h1 d1,three words", "h3 d1 r0,FROM must be", "h1 d4 r0,TO must be", "h1 d1 r1,REMOVE must be"})
    void aBadMoveSaysWhichWordIsWrong(String text, String complaint) {
        assertThatThrownBy(() -> Move.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(complaint);
    }
}
