package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/**
 * Sums up, as small numbers, what the local {@link Patterns} cannot show: each side's room, threats, mills and forks
 * over the whole board. Most sets here hold both sides' points at once, laid out as in a {@link Packed} position.
 */
final class Tactics {
    private static final int MAX_SLIDES = 15;
    private static final int MAX_SAFE_POINTS = 4;
    private static final int MAX_HAND = 3;
    private static final int MILLS_PER_SIDE = 3 * 3 * 2 * 2;
    private static final int FORKS_PER_SIDE = 4 * 4 * 3;

    // How many values each summary can take.
    static final int FREEDOMS = (MAX_SLIDES + 1) * (MAX_SAFE_POINTS + 1) * (MAX_HAND + 1);
    static final int THREATS = 3 * 3 * 3 * 3;
    static final int RACES = 2 * 3 * 2 * 3 * 3 * 2 * 2 * 2 * 2;
    static final int MILLS = MILLS_PER_SIDE * MILLS_PER_SIDE;
    static final int FORKS = FORKS_PER_SIDE * FORKS_PER_SIDE;

    private long position;
    private long stones;
    private long empty;

    /** The empty points that a side can slide to. */
    private long reach;

    /** The empty points that would complete a line. */
    private long gaps;

    /** The gaps that a stone from outside the line can slide into. */
    private long threats;

    /** All the points for a side that can place or fly, and none for one that must slide. */
    private long range;

    private long inMills;

    void examine(long newPosition) {
        position = newPosition;
        stones = Packed.bothSides(position);
        empty = both(Packed.empty(position), Packed.empty(position));
        reach = Points.neighbours(stones) & empty;
        long completing = Points.completing(stones);
        gaps = completing & empty;
        inMills = completing & stones;
        threats = Points.completingBySlide(stones) & empty;
        range = both(
                range(Packed.ownHand(position), Packed.ownTotal(position)),
                range(Packed.otherHand(position), Packed.otherTotal(position)));
    }

    /** How far the mover is from a blockade: its slides, the points only it can slide to, and its stones in hand. */
    int ownFreedom() {
        return freedom(Packed.own(stones), Packed.ownHand(position), Packed.own(reach & ~swap(reach)));
    }

    int otherFreedom() {
        return freedom(Packed.other(stones), Packed.otherHand(position), Packed.other(reach & ~swap(reach)));
    }

    /** For each side, the mills that it can close by a slide, and those that it can close only from afar. */
    int threats() {
        long fromAfar = gaps & ~threats & range;
        return ((own(threats, 2) * 3 + own(fromAfar, 2)) * 3 + other(threats, 2)) * 3 + other(fromAfar, 2);
    }

    /** Who gets to the gaps first: whether each side can close one now or in two slides, and the other can block. */
    int race() {
        long closable = threats | (gaps & range);
        long unguarded = gaps & ~swap(reach);
        long inTwo = gaps & Points.neighbours(reach & ~gaps);
        int now = (own(closable, 1) * 3 + other(closable, 2)) * 2 + other(closable & swap(reach), 1);
        int later = ((own(unguarded, 2) * 3 + other(unguarded, 2)) * 2 + own(inTwo, 1)) * 2 + other(inTwo, 1);
        return ((now * 36 + later) * 2 + Math.min(Packed.ownHand(position), 1)) * 2
                + Math.min(Packed.otherHand(position), 1);
    }

    /** The stones that can leave a mill, can leave it with no enemy near, or can leave it for another mill. */
    int mills() {
        long free = inMills & Points.neighbours(empty);
        long safe = free & ~swap(Points.neighbours(stones));
        long running = inMills & Points.neighbours(threats);
        int own = ((own(free, 2) * 3 + own(safe, 2)) * 2 + own(running, 1)) * 2 + other(range, 1);
        int other = ((other(free, 2) * 3 + other(safe, 2)) * 2 + other(running, 1)) * 2 + own(range, 1);
        return own * MILLS_PER_SIDE + other;
    }

    /** The points where a new stone would threaten two mills, and those where it would threaten one. */
    int forks() {
        long first = Points.onFirstLineWith(stones, empty) & empty;
        long second = Points.onSecondLineWith(stones, empty) & empty;
        long two = first & second;
        long any = first | second;
        int own = (own(two, 3) * 4 + own(any, 7) / 2) * 3 + Math.min(Packed.ownHand(position), 2);
        int other = (other(two, 3) * 4 + other(any, 7) / 2) * 3 + Math.min(Packed.otherHand(position), 2);
        return own * FORKS_PER_SIDE + other;
    }

    private int freedom(long side, int hand, long safePoints) {
        int slides = Math.min(Points.slides(side, empty), MAX_SLIDES);
        int safe = own(safePoints, MAX_SAFE_POINTS);
        return (Math.min(hand, MAX_HAND) * (MAX_SAFE_POINTS + 1) + safe) * (MAX_SLIDES + 1) + slides;
    }

    private static long range(int hand, int total) {
        return hand > 0 || total == Packed.FLYING_STONES ? Points.ALL : 0;
    }

    private static long both(long own, long other) {
        return Packed.of(own, other, 0, 0, 0);
    }

    private static long swap(long sets) {
        return both(Packed.other(sets), Packed.own(sets));
    }

    private static int own(long sets, int most) {
        return Math.min(Long.bitCount(Packed.own(sets)), most);
    }

    private static int other(long sets, int most) {
        return Math.min(Long.bitCount(Packed.other(sets)), most);
    }
}
