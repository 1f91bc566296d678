package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;

/**
 * What the network sees of a position: {@value #ACTIVE} table rows, out of {@link #ROWS}. Each is the same for all 16
 * images of the position, so every game teaches the network about all of them. Each thread needs its own instance.
 */
public final class Features {
    public static final int ACTIVE = 16;

    private static final int STANCES = 3;
    private static final int TOTALS = Packed.STONES_PER_SIDE + 1;
    private static final int CLOCKS = Packed.STANDARD_CLOCK + 1;
    private static final int MAX_LEAD = 2;

    // Where each table starts.
    private static final int EDGE_RING = 0;
    private static final int MIDDLE_RING = EDGE_RING + Patterns.RING_CLASSES;
    private static final int SIDE = MIDDLE_RING + Patterns.RING_CLASSES;
    private static final int MATERIAL = SIDE + Patterns.SIDE_CLASSES;
    private static final int HANDS = MATERIAL + STANCES * TOTALS * TOTALS;
    private static final int OWN_FREEDOM = HANDS + CLOCKS * TOTALS * TOTALS;
    private static final int OTHER_FREEDOM = OWN_FREEDOM + Tactics.FREEDOMS;
    private static final int THREATS = OTHER_FREEDOM + Tactics.FREEDOMS;
    private static final int RACE = THREATS + Tactics.THREATS;
    private static final int MILLS = RACE + Tactics.RACES;
    private static final int FORKS = MILLS + Tactics.MILLS;
    private static final int CLOCK = FORKS + Tactics.FORKS;

    public static final int ROWS = CLOCK + STANCES * (2 * MAX_LEAD + 1) * CLOCKS;

    private final Tactics tactics = new Tactics();
    private final int[] rows = new int[ACTIVE];

    /** The rows of a position whose game is not over, in an array that the next call overwrites. */
    public int[] rows(long position, Stance stance) {
        rows[0] = EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 0)];
        rows[1] = MIDDLE_RING + Patterns.RING_CLASS[Patterns.ring(position, 1)];
        rows[2] = EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 2)];
        long sides = Patterns.sides(position);
        rows[3] = SIDE + Patterns.SIDE_CLASS[(char) sides];
        rows[4] = SIDE + Patterns.SIDE_CLASS[(char) (sides >>> 16)];
        rows[5] = SIDE + Patterns.SIDE_CLASS[(char) (sides >>> 32)];
        rows[6] = SIDE + Patterns.SIDE_CLASS[(char) (sides >>> 48)];

        tactics.examine(position);
        rows[7] = OWN_FREEDOM + tactics.ownFreedom();
        rows[8] = OTHER_FREEDOM + tactics.otherFreedom();
        rows[9] = THREATS + tactics.threats();
        rows[10] = RACE + tactics.race();
        rows[11] = MILLS + tactics.mills();
        rows[12] = FORKS + tactics.forks();

        int ownTotal = Packed.ownTotal(position);
        int otherTotal = Packed.otherTotal(position);
        int lead = Math.max(-MAX_LEAD, Math.min(MAX_LEAD, ownTotal - otherTotal)) + MAX_LEAD;
        int clock = Math.min(Packed.clock(position), Packed.STANDARD_CLOCK);
        rows[13] = MATERIAL + (stance.index() * TOTALS + ownTotal) * TOTALS + otherTotal;
        rows[14] = HANDS + (Packed.ownHand(position) * TOTALS + Packed.otherHand(position)) * CLOCKS + clock;
        rows[15] = CLOCK + (stance.index() * (2 * MAX_LEAD + 1) + lead) * CLOCKS + clock;
        return rows;
    }

    /** The row that means the same under an even stance. Most rows do not depend on the stance, and are their own. */
    public static int evenRow(int row) {
        if (row >= CLOCK) {
            return CLOCK + (row - CLOCK) % ((ROWS - CLOCK) / STANCES);
        }
        return row >= MATERIAL && row < HANDS ? MATERIAL + (row - MATERIAL) % (TOTALS * TOTALS) : row;
    }
}
