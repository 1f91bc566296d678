package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/**
 * What the {@link Network} sees of a position: {@value #ACTIVE} table rows, out of {@link #ROWS}. Each is the same for
 * all 16 images of the position, so a sample teaches the network about all of them.
 */
public final class Features {
    public static final int ACTIVE = 20;

    /** The first so many of the active rows are patterns on a part of the board. */
    public static final int PATTERNS = 11;

    /** The last so many sum up the whole position. */
    static final int SUMMARIES = 7;

    /** Whether each side can reach every empty point, by placing or flying. Most tables have a part for each phase. */
    private static final int PHASES = 4;

    private static final int MAX_LEAD = 2;
    static final int LEADS = 2 * MAX_LEAD + 1;
    static final int COUNTS = Packed.STONES_PER_SIDE + 1;
    static final int CLOCKS = Packed.STANDARD_CLOCK + 1;

    private static final int TOTALS = COUNTS - Packed.FLYING_STONES;

    /** The network has outputs of its own for each phase and lead. */
    public static final int SITUATIONS = PHASES * LEADS;

    // Where each table starts within a set of patterns.
    private static final int EDGE_RING = 0;
    private static final int MIDDLE_RING = EDGE_RING + Patterns.RING_CLASSES;
    private static final int SIDE = MIDDLE_RING + Patterns.RING_CLASSES;
    private static final int CORNER = SIDE + Patterns.SIDE_CLASSES;

    /** The rows begin with a set of so many patterns for each phase, and for a mover who is behind, level or ahead. */
    public static final int ROWS_IN_A_SET = CORNER + Patterns.SIDE_CLASSES;

    public static final int PATTERN_ROWS = 3 * PHASES * ROWS_IN_A_SET;

    // Where the other tables start.
    private static final int HANDS_AND_TOTALS = PATTERN_ROWS;
    private static final int HANDS_AND_CLOCK = HANDS_AND_TOTALS + COUNTS * COUNTS * TOTALS * TOTALS;
    private static final int MATERIAL = HANDS_AND_CLOCK + COUNTS * COUNTS * LEADS * CLOCKS;
    private static final int OWN_FREEDOM = MATERIAL + TOTALS * TOTALS * CLOCKS;
    private static final int OTHER_FREEDOM = OWN_FREEDOM + Tactics.FREEDOMS;
    private static final int THREATS = OTHER_FREEDOM + Tactics.FREEDOMS;
    private static final int FORKS = THREATS + PHASES * LEADS * Tactics.THREATS;
    private static final int MILLS = FORKS + PHASES * Tactics.URGENCIES * Tactics.FORKS;
    private static final int CLOCK = MILLS + PHASES * Tactics.MILLS;

    public static final int ROWS = CLOCK + PHASES * LEADS * Tactics.URGENCIES * CLOCKS;

    static final int FIRST_SUMMARY_ROW = MATERIAL;

    private Features() {}

    /** Writes the rows of a position whose game is not over, and returns which of the {@link #SITUATIONS} it is. */
    public static int extract(long position, int[] rows) {
        int ownFar = Packed.reachesEveryPoint(Packed.own(position), Packed.ownHand(position)) ? 1 : 0;
        int otherFar = Packed.reachesEveryPoint(Packed.other(position), Packed.otherHand(position)) ? 1 : 0;
        int phase = ownFar + 2 * otherFar;
        int lead = lead(position);
        patterns(position, (3 * phase + 1 + Integer.signum(lead - MAX_LEAD)) * ROWS_IN_A_SET, rows);
        counts(position, lead, rows);
        tactics(position, phase, lead, ownFar * Points.ALL | (otherFar * Points.ALL) << Points.COUNT, rows);
        return phase * LEADS + lead;
    }

    /** The mover's lead in stones, counted from the largest deficit that is told apart. */
    static int lead(long position) {
        return Math.max(-MAX_LEAD, Math.min(MAX_LEAD, Packed.ownTotal(position) - Packed.otherTotal(position)))
                + MAX_LEAD;
    }

    static int clock(long position) {
        return Math.min(Packed.clock(position), Packed.STANDARD_CLOCK);
    }

    private static void patterns(long position, int set, int[] rows) {
        rows[0] = set + EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 0)];
        rows[1] = set + MIDDLE_RING + Patterns.RING_CLASS[Patterns.ring(position, 1)];
        rows[2] = set + EDGE_RING + Patterns.RING_CLASS[Patterns.ring(position, 2)];
        four(Patterns.sides(position), set + SIDE, rows, 3);
        four(Patterns.corners(position), set + CORNER, rows, 7);
    }

    private static void counts(long position, int lead, int[] rows) {
        int hands = Packed.ownHand(position) * COUNTS + Packed.otherHand(position);
        int totals = (Packed.ownTotal(position) - Packed.FLYING_STONES) * TOTALS
                + Packed.otherTotal(position)
                - Packed.FLYING_STONES;
        rows[11] = HANDS_AND_TOTALS + hands * TOTALS * TOTALS + totals;
        rows[12] = HANDS_AND_CLOCK + (hands * LEADS + lead) * CLOCKS + clock(position);
        rows[13] = MATERIAL + totals * CLOCKS + clock(position);
    }

    static void four(long patterns, int table, int[] rows, int first) {
        rows[first] = table + Patterns.SIDE_CLASS[(char) patterns];
        rows[first + 1] = table + Patterns.SIDE_CLASS[(char) (patterns >>> 16)];
        rows[first + 2] = table + Patterns.SIDE_CLASS[(char) (patterns >>> 32)];
        rows[first + 3] = table + Patterns.SIDE_CLASS[(char) (patterns >>> 48)];
    }

    /** The sets here hold both sides. {@code far} has all the points of a side that can reach them all. */
    private static void tactics(long position, int phase, int lead, long far, int[] rows) {
        long stones = Packed.bothSides(position);
        long empty = Packed.empty(position) | Packed.empty(position) << Points.COUNT;
        long reach = Points.neighbours(stones);
        rows[14] = OWN_FREEDOM + Tactics.ownFreedom(position, reach);
        rows[15] = OTHER_FREEDOM + Tactics.otherFreedom(position, reach);

        long completing = Points.completing(stones);
        long bySlide = Points.completingBySlide(stones) & empty;
        long millPoints = bySlide | (completing & empty & far);
        int urgency = phase * Tactics.URGENCIES + Tactics.urgency(millPoints);
        rows[16] = THREATS + (phase * LEADS + lead) * Tactics.THREATS + Tactics.threats(millPoints, bySlide, reach);
        rows[17] = FORKS + urgency * Tactics.FORKS + Tactics.forks(stones, empty, millPoints);
        rows[18] = MILLS + phase * Tactics.MILLS + Tactics.mills(stones, empty, completing, reach, millPoints);
        rows[19] = CLOCK + (urgency * LEADS + lead) * CLOCKS + clock(position);
    }
}
