package dev.parlor.morris.internal.board;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The board's 16 symmetries: four turns, a mirror, and swapping the inner ring with the outer. 0 is the identity. */
public final class Symmetry {
    public static final int COUNT = 16;

    private static final int MIRROR = 4;
    private static final int INSIDE_OUT = 8;

    /** What each of the 8 flat symmetries makes of each set of points on one ring. */
    private static final byte[] RING_IMAGES = new byte[INSIDE_OUT << 8];

    static {
        for (int symmetry = 0; symmetry < INSIDE_OUT; symmetry++) {
            for (int ring = 0; ring < 256; ring++) {
                int image = 0;
                for (int place = 0; place < 8; place++) {
                    int mirrored = (symmetry & MIRROR) == 0 ? place : -place;
                    image |= (ring >>> place & 1) << (mirrored + 2 * symmetry & 7);
                }
                RING_IMAGES[symmetry << 8 | ring] = (byte) image;
            }
        }
    }

    private Symmetry() {}

    /** The image of one side's set of points. */
    public static long apply(int symmetry, long set) {
        int base = (symmetry & INSIDE_OUT - 1) << 8;
        long outer = RING_IMAGES[base | ((int) set & 255)] & 255;
        long middle = RING_IMAGES[base | ((int) set >>> 8 & 255)] & 255;
        long inner = RING_IMAGES[base | ((int) set >>> 16 & 255)] & 255;
        return symmetry < INSIDE_OUT ? outer | middle << 8 | inner << 16 : inner | middle << 8 | outer << 16;
    }

    /** The symmetry that undoes this one. Only the quarter turns are not their own. */
    public static int inverse(int symmetry) {
        return (symmetry & (MIRROR | 1)) == 1 ? symmetry ^ 2 : symmetry;
    }

    public static long applyToPosition(int symmetry, long position) {
        long stones = apply(symmetry, Packed.own(position)) | apply(symmetry, Packed.other(position)) << 24;
        return (position ^ Packed.bothSides(position)) | stones;
    }

    /** The least of a position's images: equal for two positions exactly if they are images of each other. */
    public static long canonical(long position) {
        long least = position;
        for (int symmetry = 1; symmetry < COUNT; symmetry++) {
            least = Math.min(least, applyToPosition(symmetry, position));
        }
        return least;
    }

    /** The moves, without those that are an image of an earlier one. */
    public static int[] distinctMoves(long position, int[] moves) {
        Set<Long> seen = new HashSet<>();
        return Arrays.stream(moves)
                .filter(move -> seen.add(canonical(Packed.play(position, move, 0))))
                .toArray();
    }
}
