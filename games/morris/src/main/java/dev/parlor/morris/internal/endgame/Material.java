package dev.parlor.morris.internal.endgame;

import dev.parlor.morris.internal.board.Packed;
import java.util.List;
import java.util.stream.IntStream;

/** What all positions of one table have in common: each side's stones, board and hand together, the mover's first. */
public record Material(int own, int other) {
    /** Every material in which the game is not over, each after those that its captures lead to. */
    public static final List<Material> ALL = IntStream.rangeClosed(Packed.FLYING_STONES, Packed.STONES_PER_SIDE)
            .boxed()
            .flatMap(more ->
                    IntStream.rangeClosed(Packed.FLYING_STONES, more).mapToObj(fewer -> new Material(more, fewer)))
            .flatMap(material -> material.withReverse().stream())
            .toList();

    public static Material of(long position) {
        return new Material(Packed.ownTotal(position), Packed.otherTotal(position));
    }

    /** The material after a move that captures nothing. */
    public Material reverse() {
        return new Material(/* own= */ other, /* other= */ own);
    }

    /** This material and, if that differs, its reverse. */
    public List<Material> withReverse() {
        return own == other ? List.of(this) : List.of(this, reverse());
    }

    public Layout layout() {
        return new Layout(own, other);
    }

    /** A short run of {@code morris solve} that makes this table. */
    public String solveCommand() {
        int both = own + other;
        int each = Math.max(own, other);
        // Far from level, the tables of --stones are fewer and smaller.
        boolean byBoth =
                both <= Version1Table.MOST_STONES && (both == 2 * Packed.FLYING_STONES || Math.abs(own - other) > 1);
        return "parlor morris solve "
                + (byBoth ? "--stones " + both : each == Packed.STONES_PER_SIDE ? "--all" : "--each " + each);
    }

    @Override
    public String toString() {
        return own + " v " + other;
    }
}
