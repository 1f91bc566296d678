package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/** Sums up what patterns on a part of the board cannot show. Each summary is a number below its constant. */
final class Tactics {
    private static final int MAX_SLIDES = 15;
    private static final int MAX_SAFE_POINTS = 4;
    private static final int MAX_HAND = 3;

    static final int FREEDOMS = (MAX_SLIDES + 1) * (MAX_SAFE_POINTS + 1) * (MAX_HAND + 1);
    static final int URGENCIES = 2 * 3;
    static final int THREATS = (3 * 4) << 5;
    static final int FORKS = 3 * 3 * 5 * 5 * 2;
    static final int MILLS = 4 * 4 * 3 * 3 * 3 * 3;

    private Tactics() {}

    /** {@code reach} holds the neighbours of both sides' stones. */
    static int ownFreedom(long position, long reach) {
        long onlyItsReach = Packed.own(reach) & ~Packed.other(reach);
        return freedom(Packed.own(position), Packed.ownHand(position), Packed.empty(position), onlyItsReach);
    }

    static int otherFreedom(long position, long reach) {
        long onlyItsReach = Packed.other(reach) & ~Packed.own(reach);
        return freedom(Packed.other(position), Packed.otherHand(position), Packed.empty(position), onlyItsReach);
    }

    /** How far a side is from a blockade: its slides, the points only it can slide to, and its stones in hand. */
    private static int freedom(long stones, int hand, long empty, long onlyItsReach) {
        int slides = Math.min(Points.slides(stones, empty), MAX_SLIDES);
        int safe = Math.min(Long.bitCount(onlyItsReach & empty), MAX_SAFE_POINTS);
        return (Math.min(hand, MAX_HAND) * (MAX_SAFE_POINTS + 1) + safe) * (MAX_SLIDES + 1) + slides;
    }

    /** Whether the mover can close a mill, and how many the other side threatens. Sets hold both sides from here on. */
    static int urgency(long millPoints) {
        return any(Packed.own(millPoints)) + 2 * upToTwo(Packed.other(millPoints));
    }

    /** The mills that each side can close, whether by a slide, and whether the other side can get there first. */
    static int threats(long millPoints, long bySlide, long reach) {
        long own = Packed.own(millPoints);
        long other = Packed.other(millPoints);
        return (upToTwo(own) + 3 * Math.min(Long.bitCount(other), 3)) << 5
                | any(other & reach) << 4
                | any(own & other) << 3
                | any(own & Packed.other(reach)) << 2
                | any(Packed.own(bySlide)) << 1
                | any(Packed.other(bySlide));
    }

    /** Where a further stone would threaten one mill or two, and whether the mover can do so with a block. */
    static int forks(long stones, long empty, long millPoints) {
        long onFirstLine = Points.pairingOnFirstLine(stones, empty);
        long onSecondLine = Points.pairingOnSecondLine(stones, empty);
        long single = onFirstLine | onSecondLine;
        long twofold = onFirstLine & onSecondLine;
        return upToTwo(Packed.own(twofold))
                + 3 * upToTwo(Packed.other(twofold))
                + 9 * Math.min(Long.bitCount(Packed.own(single)) / 2, 4)
                + 45 * Math.min(Long.bitCount(Packed.other(single)) / 2, 4)
                + 225 * any(Packed.other(millPoints) & single);
    }

    /** For each side: how useful its closed mills are, its stones that must stay to block, and its open lines of two. */
    static int mills(long stones, long empty, long completing, long reach, long millPoints) {
        long closed = stones & completing;
        long opposingReach = swapped(reach);
        long running = Points.neighbours(closed) & millPoints;
        long safeToOpen = closed & Points.neighbours(empty) & ~opposingReach;
        long pinned = stones & swapped(completing) & opposingReach;
        long open = completing & empty;
        return use(Packed.own(closed), Packed.own(safeToOpen), Packed.own(running))
                + 4 * use(Packed.other(closed), Packed.other(safeToOpen), Packed.other(running))
                + 16 * upToTwo(Packed.own(pinned))
                + 48 * upToTwo(Packed.other(pinned))
                + 144 * upToTwo(Packed.own(open))
                + 432 * upToTwo(Packed.other(open));
    }

    static int upToTwo(long points) {
        return Math.min(Long.bitCount(points), 2);
    }

    private static int use(long closed, long safeToOpen, long running) {
        return any(closed) + any(safeToOpen | running) + any(running);
    }

    private static long swapped(long bothSides) {
        return Packed.other(bothSides) | Packed.own(bothSides) << Points.COUNT;
    }

    private static int any(long points) {
        return (int) (-points >>> 63);
    }
}
