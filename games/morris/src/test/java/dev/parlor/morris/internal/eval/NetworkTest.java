package dev.parlor.morris.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Symmetry;
import dev.parlor.morris.internal.game.Packing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private final int[] rows = new int[Features.ACTIVE];

    @Test
    void allImagesOfAPositionScoreTheSame() {
        for (Position position : Conformance.livePositions()) {
            long packed = Packing.pack(position);
            int score = Network.shipped().evaluate(packed, Matchup.EVEN, rows);
            for (int symmetry = 1; symmetry < Symmetry.COUNT; symmetry++) {
                long image = Symmetry.applyToPosition(symmetry, packed);
                assertThat(Network.shipped().evaluate(image, Matchup.EVEN, rows))
                        .isEqualTo(score);
            }
        }
    }

    @Test
    void packedLanesGiveWhatPlainArithmeticGives() throws IOException {
        Random random = new Random(1);
        short[] weights = new short[Features.ROWS * Network.WIDTH];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (short) random.nextInt(-1000, 1000);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Network.write(weights, file);
        Network network = Network.read(new ByteArrayInputStream(file.toByteArray()));
        for (Position position : Conformance.livePositions()) {
            int score = network.evaluate(Packing.pack(position), Matchup.FAVOURITE, rows);
            int expected = 0;
            for (int unit = 0; unit < Network.WIDTH; unit++) {
                int sum = 0;
                for (int row : rows) {
                    sum += weights[row * Network.WIDTH + unit];
                }
                expected += Math.max(sum, 0) * (unit < Network.WIDTH / 2 ? 1 : -1);
            }
            assertThat(score).isEqualTo(expected);
        }
    }

    @Test
    void anotherFileIsRefused() {
        assertThatIOException().isThrownBy(() -> Network.read(new ByteArrayInputStream(new byte[100])));
    }
}
