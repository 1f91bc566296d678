package dev.parlor.morris.internal.eval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/**
 * The evaluation of levels 1 to 7: a small network, learned from self-play. Marks are given for beating those levels,
 * so its weights stay as they are.
 *
 * <p>The rows of a position's {@link PracticeFeatures} are added up, and negative sums become zero. The score is the
 * first half of the sums less the second half.
 */
public final class PracticeNetwork implements Evaluation {
    public static final PracticeNetwork INSTANCE = new PracticeNetwork();

    private static final int LONGS_PER_ROW = 4;

    private final long[] lanes;

    private PracticeNetwork() {
        try (InputStream in = requireNonNull(PracticeNetwork.class.getResourceAsStream("practice.bin"))) {
            ShortBuffer weights =
                    ByteBuffer.wrap(in.readAllBytes()).position(Integer.BYTES).asShortBuffer();
            lanes = Lanes.pack(PracticeFeatures.ROWS * LONGS_PER_ROW, weights::get);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean needsTraps() {
        return true;
    }

    @Override
    public Pruning pruning() {
        return Pruning.PRACTICE;
    }

    @Override
    public int evaluate(long position, Matchup matchup, int[] rows) {
        PracticeFeatures.extract(position, matchup, rows);
        long a = Lanes.ZERO;
        long b = Lanes.ZERO;
        long c = Lanes.ZERO;
        long d = Lanes.ZERO;
        for (int i = 0; i < PracticeFeatures.ACTIVE; i++) {
            int at = rows[i] * LONGS_PER_ROW;
            a += lanes[at];
            b += lanes[at + 1];
            c += lanes[at + 2];
            d += lanes[at + 3];
        }
        int score = Lanes.sum(Lanes.rectify(a) + Lanes.rectify(b)) - Lanes.sum(Lanes.rectify(c) + Lanes.rectify(d));
        return Estimate.of(score, 0, 0);
    }
}
