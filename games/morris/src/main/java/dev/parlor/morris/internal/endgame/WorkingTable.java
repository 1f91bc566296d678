package dev.parlor.morris.internal.endgame;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** A table that is being solved, in the heap. Each entry is a byte, so threads can write them without locks. */
final class WorkingTable {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final long ONES = 0x0101_0101_0101_0101L;

    /** Up to this far, stepping from subset to subset is quicker than working one out from its rank. */
    private static final int NEARBY = 8;

    @FunctionalInterface
    interface Visitor {
        /** {@code scratch} is this thread's own, and has room for a position's moves. */
        void visit(int entry, long position, int[] scratch);
    }

    final Material material;
    final TableIndex index;
    final byte[] values;

    WorkingTable(Material material) {
        this.material = material;
        index = new TableIndex(material);
        values = new byte[index.size()];
    }

    int value(long position) {
        return values[index.entry(position)];
    }

    /** Visits, on all cores, the positions whose entry holds this value, and returns their number. */
    long forEachWith(int value, Visitor visitor) {
        return IntStream.range(0, index.rows())
                .parallel()
                .mapToLong(row -> visitRow(row, value, visitor))
                .sum();
    }

    private long visitRow(int row, int value, Visitor visitor) {
        int[] scratch = new int[MoveGenerator.MAX_MOVES];
        long own = index.ownStones(row);
        long free = Points.ALL & ~own;
        int start = row * index.rowLength();
        int end = start + index.rowLength();
        long other = Subsets.unrank(0, material.other(), free);
        int otherEntry = start;
        long visited = 0;
        for (int entry = find(value, start, end); entry < end; entry = find(value, entry + 1, end)) {
            if (entry - otherEntry > NEARBY) {
                other = Subsets.unrank(entry - start, material.other(), free);
                otherEntry = entry;
            }
            for (; otherEntry < entry; otherEntry++) {
                other = Subsets.next(other, free);
            }
            visitor.visit(entry, Packed.of(own, other, 0, 0, Packed.STANDARD_CLOCK), scratch);
            visited++;
        }
        return visited;
    }

    /** The first entry from {@code from} on that holds the value, or {@code end}. It skips eight at a time. */
    private int find(int value, int from, int end) {
        if (from < end && values[from] == value) {
            return from;
        }
        int entry = from;
        for (; entry + Long.BYTES <= end; entry += Long.BYTES) {
            long zeroWhereEqual = (long) EIGHT_BYTES.get(values, entry) ^ (ONES * (value & 255));
            if (((zeroWhereEqual - ONES) & ~zeroWhereEqual & (ONES << 7)) != 0) {
                break;
            }
        }
        while (entry < end && values[entry] != value) {
            entry++;
        }
        return entry;
    }
}
