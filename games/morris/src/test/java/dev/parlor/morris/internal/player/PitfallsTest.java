package dev.parlor.morris.internal.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.internal.HasExam;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.endgame.TestTables;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PitfallsTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Settings FAVOURITE = Settings.of(Network.shipped()).withMatchup(Matchup.FAVOURITE);

    /** The champion's network errs too seldom with three stones a side to show a difference. */
    private final Contestant other = new Contestant(PracticeNetwork.INSTANCE, Matchup.EVEN, 1_000);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTheMovesThatHoldItRewardsThoseAfterWhichAnotherPlayerGoesWrongMoreOften(boolean hasTables) {
        Settings knowing = FAVOURITE.withOracle(TestTables.smallest());
        Pitfalls pitfalls = new Pitfalls(hasTables ? knowing : FAVOURITE);
        double afterAny = 0;
        double afterPicked = 0;
        for (HasExam.Item item : PerfectTest.THREE_A_SIDE) {
            long position = Packing.pack(Position.parse(item.position()));
            SolvedMoves solved = SolvedMoves.of(knowing, position, MoveGenerator.legalMoves(position))
                    .orElseThrow();
            if (solved.result() == SolvedMoves.DRAW && solved.holding().length > 1) {
                Map<Integer, Integer> bonuses = pitfalls.bonuses(position, solved.holding(), AMPLE);
                int most = bonuses.values().stream().reduce(0, Math::max);
                afterAny += errorRate(position, IntStream.of(solved.holding()));
                afterPicked += errorRate(
                        position, IntStream.of(solved.holding()).filter(move -> bonuses.getOrDefault(move, 0) == most));
            }
        }

        assertThat(afterPicked).isGreaterThan(afterAny);
    }

    @Test
    void withNoTimeItRewardsNothing() {
        assertThat(new Pitfalls(FAVOURITE).bonuses(Packed.START, MoveGenerator.legalMoves(Packed.START), Duration.ZERO))
                .isEmpty();
    }

    /** The share of the moves after which the other player gives away the draw. */
    private double errorRate(long position, IntStream moves) {
        return moves.mapToLong(move -> after(position, move))
                .map(next -> Packed.isOver(next) ? 0 : SolvedMoves.resultOf(TestTables.smallest(), answered(next)))
                .average()
                .orElseThrow();
    }

    private long answered(long position) {
        return after(position, other.choose(position));
    }

    private static long after(long position, int move) {
        return Packed.play(position, move, Packed.STANDARD_CLOCK);
    }
}
