package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/** What the {@link PracticeNetwork} sees of a position: {@value #ACTIVE} table rows, out of {@link #ROWS}. */
final class PracticeFeatures {
    static final int ACTIVE = 13;

    private static final int MATCHUPS = 3;
    private static final int TOTALS = Features.COUNTS;

    // Where each table starts.
    private static final int EDGE_RING = 0;
    private static final int MIDDLE_RING = EDGE_RING + Patterns.RING_CLASSES;
    private static final int SIDE = MIDDLE_RING + Patterns.RING_CLASSES;
    private static final int MATERIAL = SIDE + Patterns.SIDE_CLASSES;
    private static final int HANDS = MATERIAL + MATCHUPS * TOTALS * TOTALS;
    private static final int OWN_FREEDOM = HANDS + TOTALS * TOTALS;
    private static final int OTHER_FREEDOM = OWN_FREEDOM + Tactics.FREEDOMS;
    private static final int THREATS = OTHER_FREEDOM + Tactics.FREEDOMS;
    private static final int CLOCK = THREATS + 3 * 3 * 3 * 3;

    static final int ROWS = CLOCK + MATCHUPS * Features.LEADS * Features.CLOCKS;

    private PracticeFeatures() {}

    /** Writes the rows of a position whose game is not over. */
    static void extract(long position, Matchup matchup, int[] rows) {
        rows[0] = EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 0)];
        rows[1] = MIDDLE_RING + Patterns.RING_CLASS[Patterns.ring(position, 1)];
        rows[2] = EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 2)];
        Features.four(Patterns.sides(position), SIDE, rows, 3);

        int ownTotal = Packed.ownTotal(position);
        int otherTotal = Packed.otherTotal(position);
        rows[7] = MATERIAL + (matchup.index() * TOTALS + ownTotal) * TOTALS + otherTotal;
        rows[8] = HANDS + Packed.ownHand(position) * TOTALS + Packed.otherHand(position);

        long empty = Packed.empty(position);
        long reach = Points.neighbours(Packed.bothSides(position));
        rows[9] = OWN_FREEDOM + Tactics.ownFreedom(position, reach);
        rows[10] = OTHER_FREEDOM + Tactics.otherFreedom(position, reach);
        rows[11] = THREATS + threats(position, empty);
        rows[12] = CLOCK
                + (matchup.index() * Features.LEADS + Features.lead(position)) * Features.CLOCKS
                + Features.clock(position);
    }

    /** For each side, the mills that it can close by a slide, and those that it can close only from afar. */
    private static int threats(long position, long empty) {
        long stones = Packed.bothSides(position);
        long bySlide = Points.completingBySlide(stones);
        long fromAfar = Points.completing(stones) & ~bySlide;
        long ownFar = Packed.reachesEveryPoint(Packed.own(position), Packed.ownHand(position)) ? empty : 0;
        long otherFar = Packed.reachesEveryPoint(Packed.other(position), Packed.otherHand(position)) ? empty : 0;
        return Tactics.upToTwo(bySlide & empty)
                + 3 * Tactics.upToTwo(fromAfar & ownFar)
                + 9 * Tactics.upToTwo(Packed.other(bySlide) & empty)
                + 27 * Tactics.upToTwo(Packed.other(fromAfar) & otherFar);
    }
}
