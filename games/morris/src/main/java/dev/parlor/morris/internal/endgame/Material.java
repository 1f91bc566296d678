package dev.parlor.morris.internal.endgame;

import dev.parlor.morris.internal.board.Packed;
import java.util.ArrayList;
import java.util.List;

/**
 * What all positions of one table have in common: each side's stones on the board and in hand, the mover's first.
 *
 * <p>The hands choose the table and play no part in the {@link TableIndex} within it, so tables with stones in hand need
 * no other format than those with empty hands.
 */
public record Material(int own, int other, int ownHand, int otherHand) {
    public static final int FEWEST_STONES = 2 * Packed.FLYING_STONES;

    /** Up to here every table fits into one array, and into one mapping of a file. */
    public static final int MOST_STONES = 14;

    public static Material onBoard(int own, int other) {
        return new Material(own, other, 0, 0);
    }

    /** All empty-handed materials of up to so many stones, each after those that its captures lead to. */
    public static List<Material> upTo(int stones) {
        List<Material> all = new ArrayList<>();
        for (int sum = FEWEST_STONES; sum <= stones; sum++) {
            for (int fewer = Math.max(Packed.FLYING_STONES, sum - Packed.STONES_PER_SIDE); 2 * fewer <= sum; fewer++) {
                all.addAll(onBoard(sum - fewer, fewer).withReverse());
            }
        }
        return all;
    }

    /** This material and, if that differs, the one after a slide. They can only be solved together. */
    List<Material> withReverse() {
        Material reverse =
                new Material(/* own= */ other, /* other= */ own, /* ownHand= */ otherHand, /* otherHand= */ ownHand);
        return equals(reverse) ? List.of(this) : List.of(this, reverse);
    }

    String fileName() {
        return own + "+" + ownHand + "v" + other + "+" + otherHand + ".table";
    }

    @Override
    public String toString() {
        return own + " v " + other;
    }
}
