package dev.parlor.morris.internal.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.board.BoardView;
import dev.parlor.morris.Move;
import dev.parlor.morris.Outcome;
import dev.parlor.morris.Position;
import dev.parlor.morris.Positions;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.morris.internal.game.MorrisBoard;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoneCounterTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @ParameterizedTest
    @CsvSource({"1, 20", "2, 20", "2, 500", "3, 20", "3, 7"})
    void itPlaysTheFirstBestMoveOfPlainMinimaxInItsSeedsOrder(int depth, int drawAfter) {
        Chance chance = Chance.seeded(depth + drawAfter);
        Position position = Position.start(drawAfter);
        for (int ply = 0; ply < 60 && position.outcome().isEmpty(); ply++) {
            if (depth < 3 || ply % 5 == 4) {
                assertAgreesWithMinimax(position, depth, ply);
            }
            // Random play alone would draw before the stones get few.
            List<Move> captures = position.legalMoves().stream()
                    .filter(move -> move.removed().isPresent())
                    .toList();
            Move move = captures.isEmpty() ? Move.parse(choice(position, 2, ply, AMPLE)) : chance.pick(captures);
            position = position.play(ply % 3 == 0 ? chance.pick(position.legalMoves()) : move)
                    .orThrow();
        }
    }

    @ParameterizedTest
    @CsvSource({
        // A win by stones, a loss to put off, a block, and the draw for the side ahead and the side behind.
        "a1 d1 g4 b6, a7 d7 c3, b 0 0 0",
        "a1 d2 g4, a7 d7 c3 b4, b 0 0 0",
        "a4 d1 g4 d6 b2, a1 g1 a7 g7, b 0 0 0",
        "a1 d1 g4 b6 c5, a7 d7 c3 e3, b 0 0 18",
        "a1 d1 g4 b6 c5, a7 d7 c3 e3, o 0 0 17"
    })
    void itSeesTheEndsOfTheGame(String blue, String orange, String rest) {
        for (int depth = 1; depth <= 4; depth++) {
            assertAgreesWithMinimax(Positions.of(blue, orange, rest), depth, depth);
        }
    }

    @Test
    void aCaptureSetsTheDrawBackByTheGamesOwnLimit() {
        Position position = Position.parse(
                Positions.of("a1 d1 g4 b6 c5", "a7 d7 c3 e3 f4", "b 0 0 0").toString(), 2);
        for (int seed = 0; seed < 5; seed++) {
            assertAgreesWithMinimax(position, 4, seed);
        }
    }

    @Test
    void itMovesWhenTheClockIsTooShortForItsDepth() {
        Position start = Position.start();
        for (Duration limit : List.of(Duration.ZERO, Duration.ofMillis(100))) {
            assertThat(Move.parse(choice(start, 12, 1, limit))).isIn(start.legalMoves());
        }
    }

    @Test
    void withNoTimeItPlaysTheMoveOfAShallowerSearch() {
        Position winInOne = Positions.of("a1 d1 g4 b6", "a7 d7 c3", "b 0 0 0");
        assertThat(choice(winInOne, 12, 1, Duration.ZERO))
                .isEqualTo(choice(winInOne, 1, 1, AMPLE))
                .startsWith("g4 g1");
    }

    @Test
    void itAnswersWhenItIsInterrupted() {
        Thread.currentThread().interrupt();
        try {
            assertThat(choice(Position.start(), 12, 1, Duration.ofDays(400_000)))
                    .startsWith("h1 ");
        } finally {
            Thread.interrupted();
        }
    }

    private static void assertAgreesWithMinimax(Position position, int depth, long seed) {
        Map<Move, Integer> scores = new HashMap<>();
        position.legalMoves()
                .forEach(move -> scores.put(move, -minimax(position.play(move).orThrow(), depth - 1)));
        Move expected =
                Collections.max(Chance.seeded(seed).shuffled(position.legalMoves()), Comparator.comparing(scores::get));
        assertThat(choice(position, depth, seed, AMPLE))
                .as("%s at depth %d", position, depth)
                .isEqualTo(expected.toString());
    }

    private static int minimax(Position position, int depth) {
        if (position.outcome().isPresent()) {
            return position.outcome().get() == Outcome.DRAW ? 0 : -100 - depth;
        }
        if (depth == 0) {
            return position.total(position.turn())
                    - position.total(position.turn().opponent());
        }
        return position.legalMoves().stream()
                .mapToInt(move -> -minimax(position.play(move).orThrow(), depth - 1))
                .max()
                .orElseThrow();
    }

    private static String choice(Position position, int depth, long seed, Duration limit) {
        try (Bot bot = BuiltIn.create(new LaskerMorris(), "@search:depth=" + depth, Chance.seeded(seed))) {
            return bot.choose(new BoardView(new MorrisBoard(position), List.of("Ann", "Bo"), "", true), limit);
        }
    }
}
