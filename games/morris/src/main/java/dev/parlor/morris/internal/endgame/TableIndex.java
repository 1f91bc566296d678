package dev.parlor.morris.internal.endgame;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.board.Symmetry;
import java.util.function.IntConsumer;

/**
 * Where each position stands in its table. A row holds one {@linkplain SymmetryClasses shape} of the mover's stones,
 * and has an entry for each way to put the other side's stones on the remaining points.
 */
final class TableIndex {
    private final SymmetryClasses shapes;
    private final int rowLength;

    TableIndex(Material material) {
        shapes = SymmetryClasses.of(material.own());
        rowLength = Subsets.count(Points.COUNT - material.own(), material.other());
    }

    int rows() {
        return shapes.count();
    }

    int rowLength() {
        return rowLength;
    }

    int size() {
        return rows() * rowLength;
    }

    long ownStones(int row) {
        return shapes.leastImage(row);
    }

    /** How many real positions each entry of a row stands for. */
    int weight(int row) {
        return Symmetry.COUNT / Integer.bitCount(shapes.ownSymmetries(row));
    }

    int entry(long position) {
        int placing = shapes.placing(Packed.own(position));
        return entry(
                SymmetryClasses.shape(placing),
                Symmetry.apply(SymmetryClasses.symmetry(placing), Packed.other(position)));
    }

    /** Where the mover's stones are symmetric in themselves, several entries of their row are the same position. */
    void forEachEntry(long own, long other, IntConsumer action) {
        int placing = shapes.placing(own);
        int row = SymmetryClasses.shape(placing);
        long turned = Symmetry.apply(SymmetryClasses.symmetry(placing), other);
        action.accept(entry(row, turned));
        for (int rest = shapes.ownSymmetries(row) & ~1; rest != 0; rest &= rest - 1) {
            action.accept(entry(row, Symmetry.apply(Integer.numberOfTrailingZeros(rest), turned)));
        }
    }

    private int entry(int row, long other) {
        return row * rowLength + Subsets.rank(other, ~ownStones(row));
    }
}
