package dev.parlor.bench.tricks;

import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.internal.packed.CardPacking;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.search.Playout;
import dev.parlor.tricks.internal.style.RandomStyle;
import dev.parlor.tricks.internal.style.Style;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Arrays;

/**
 * Times random deals through the champion's playout loop against another program that does the same work. The two
 * take turns, so that a busy machine slows both alike, which JMH cannot arrange for an outside process.
 */
public final class PlayoutSpeed {
    private static final int SHUFFLES = 250_000;
    private static final int ROUNDS = 7;

    private PlayoutSpeed() {}

    /** The arguments are a command that shuffles 250,000 times, and plays each deal out four times at random. */
    public static void main(String[] peer) throws IOException, InterruptedException {
        if (peer.length == 0) {
            System.err.println("Usage: PlayoutSpeed COMMAND...");
            System.exit(2);
        }
        System.out.printf("Warm-up: north averages %.2f points%n", playOut());
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            double points = playOut();
            long between = System.nanoTime();
            if (new ProcessBuilder(peer)
                            .inheritIO()
                            .redirectOutput(Redirect.DISCARD)
                            .start()
                            .waitFor()
                    != 0) {
                throw new IOException(peer[0] + " failed");
            }
            double theirs = perSecond(System.nanoTime() - between);
            double ours = perSecond(between - start);
            ratios[round] = ours / theirs;
            System.out.printf("%,.0f deals a second (%.2f points) against %,.0f%n", ours, points, theirs);
        }
        Arrays.sort(ratios);
        System.out.printf("Ratio: median %.2f, from %.2f to %.2f%n", ratios[ROUNDS / 2], ratios[0], ratios[ROUNDS - 1]);
    }

    private static double playOut() {
        PublicState start = new PublicState(CardPacking.points(Scoring.standard()), 0);
        Style[] styles = new Style[4];
        Arrays.fill(styles, new RandomStyle());
        FastRandom random = new FastRandom(1);
        long[] hands = new long[4];
        long points = 0;
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
            random.deal(hands);
            for (int again = 0; again < 4; again++) {
                points += Playout.after(start, random.anyOf(hands[0]), hands, styles, random.next());
            }
        }
        return points / (4.0 * SHUFFLES);
    }

    private static double perSecond(long nanos) {
        return 4e9 * SHUFFLES / nanos;
    }
}
