package dev.parlor.morris.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Stance;
import dev.parlor.morris.internal.game.Packing;
import org.junit.jupiter.api.Test;

class EvaluatorTest {
    private final Evaluator evaluator = new Evaluator(Network.shipped(), Stance.FAVOURITE);
    private final Features features = new Features();

    @Test
    void theCacheNeverMixesUpPositionsClocksOrStances() {
        for (Position position : Conformance.livePositions()) {
            long parent = Packing.pack(position);
            for (int move : MoveGenerator.legalMoves(parent)) {
                long child = Packed.play(parent, move, Packed.STANDARD_CLOCK);
                if (!Packed.isOver(child)) {
                    assertSameAsTheNetwork(child);
                    assertSameAsTheNetwork(Packed.withClock(child, 2));
                    assertSameAsTheNetwork(child);
                }
            }
        }
    }

    private void assertSameAsTheNetwork(long position) {
        assertThat(evaluator.estimate(position, 0)).isEqualTo(score(position, Stance.FAVOURITE));
        assertThat(evaluator.estimate(position, 1)).isEqualTo(score(position, Stance.UNDERDOG));
    }

    private int score(long position, Stance stance) {
        return Network.shipped().evaluate(features.rows(position, stance));
    }
}
