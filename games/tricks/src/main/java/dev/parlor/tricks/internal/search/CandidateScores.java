package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardBits;

/** Compares cards that were played out on the same layouts, and drops those that have fallen clearly behind. */
final class CandidateScores {
    /** In standard errors. It is large because successive layouts are alike, which makes the error look too small. */
    private static final double CLEAR_GAP = 5;

    private final int[] cards;
    private final long[] sums;
    private final double[][] squaredGaps;
    private final int[] results;
    private long running;
    private int rounds;

    /** Plays one card out, and gives the points. */
    interface Trial {
        int points(int card);
    }

    CandidateScores(long candidates) {
        int count = Long.bitCount(candidates);
        cards = new int[count];
        for (int i = 0; i < count; i++) {
            cards[i] = CardBits.nth(candidates, i);
        }
        sums = new long[count];
        squaredGaps = new double[count][count];
        results = new int[count];
        running = (1L << count) - 1;
    }

    /** Tries each card that is still running, and returns how many there were. */
    int round(Trial trial) {
        for (long rest = running; rest != 0; rest &= rest - 1) {
            int i = CardBits.first(rest);
            results[i] = trial.points(cards[i]);
            sums[i] += results[i];
            for (int j = 0; j < i; j++) {
                double gap = results[i] - results[j];
                squaredGaps[i][j] += gap * gap;
            }
        }
        rounds++;
        return Long.bitCount(running);
    }

    /** Drops each card that is clearly behind the best one, or has always scored the same as it. */
    void dropClearlyWorse() {
        int leader = leader();
        for (long rest = running & ~(1L << leader); rest != 0; rest &= rest - 1) {
            int i = CardBits.first(rest);
            double behind = (double) sums[leader] - sums[i];
            double spread = squaredGaps[Math.max(i, leader)][Math.min(i, leader)] - behind * behind / rounds;
            if (behind * behind >= CLEAR_GAP * CLEAR_GAP * spread) {
                running &= ~(1L << i);
            }
        }
    }

    boolean isDecided() {
        return CardBits.isSingle(running);
    }

    int best() {
        return cards[leader()];
    }

    private int leader() {
        int leader = CardBits.first(running);
        for (long rest = running; rest != 0; rest &= rest - 1) {
            if (sums[CardBits.first(rest)] > sums[leader]) {
                leader = CardBits.first(rest);
            }
        }
        return leader;
    }
}
