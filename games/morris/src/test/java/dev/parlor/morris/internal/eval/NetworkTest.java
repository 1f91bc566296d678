package dev.parlor.morris.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Symmetry;
import dev.parlor.morris.internal.game.Packing;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NetworkTest {
    private final int[] rows = new int[Features.ACTIVE];

    static Stream<Evaluation> evaluations() {
        return Stream.of(Network.shipped(), PracticeNetwork.INSTANCE);
    }

    @ParameterizedTest
    @MethodSource("evaluations")
    void allImagesOfAPositionScoreTheSame(Evaluation evaluation) {
        for (Position position : Conformance.livePositions()) {
            long packed = Packing.pack(position);
            int estimate = evaluation.evaluate(packed, Matchup.FAVOURITE, rows);
            for (int symmetry = 1; symmetry < Symmetry.COUNT; symmetry++) {
                long image = Symmetry.applyToPosition(symmetry, packed);
                assertThat(evaluation.evaluate(image, Matchup.FAVOURITE, rows)).isEqualTo(estimate);
            }
        }
    }

    @Test
    void packedLanesGiveWhatPlainArithmeticGives() throws IOException {
        Random random = new Random(1);
        Weights weights = new Weights();
        random.nextBytes(weights.rows);
        for (int at = 0; at < weights.outputs.length; at++) {
            weights.outputs[at] = (short) random.nextInt(-4000, 4000);
        }
        Network network = new Network(Weights.of(weights.toBytes()));

        for (Position position : Conformance.livePositions()) {
            long odds = network.odds(Packing.pack(position), rows);
            int first = 2 * Weights.PER_OUTPUT * Features.extract(Packing.pack(position), rows);
            assertThat(Odds.win(odds)).isEqualTo(output(weights, first));
            assertThat(Odds.loss(odds)).isEqualTo(output(weights, first + Weights.PER_OUTPUT));
        }
    }

    @Test
    void aScoreIsShownAsTheShareOfThePointThatItsOddsGive() {
        long noChance = -20L * Odds.ONE;
        for (int logOdds = -6; logOdds <= 6; logOdds++) {
            double win = 1 / (1 + Math.exp(-logOdds));
            int score = Odds.score(Odds.of((long) logOdds * Odds.ONE, noChance));
            assertThat(Odds.shareOfPoint(score)).isCloseTo((1 + win) / 2, within(0.005));
            assertThat(Odds.shareOfPoint(-score)).isCloseTo((1 - win) / 2, within(0.005));
        }
    }

    @Test
    void anotherFileIsRefused() {
        assertThatIOException().isThrownBy(() -> Weights.of(new byte[100]));
    }

    private int output(Weights weights, int first) {
        int output = weights.outputs[first + Weights.WIDTH] * Weights.ROW_SCALE;
        for (int unit = 0; unit < Weights.WIDTH; unit++) {
            int sum = 0;
            for (int row : rows) {
                sum += weights.rows[row * Weights.WIDTH + unit];
            }
            output += Math.max(sum, 0) * weights.outputs[first + unit];
        }
        return output;
    }
}
