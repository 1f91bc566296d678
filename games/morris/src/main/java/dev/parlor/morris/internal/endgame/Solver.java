package dev.parlor.morris.internal.endgame;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Fills a folder with endgame tables, the smallest first. It keeps the sound ones, so a killed run carries on. */
public final class Solver {
    /** Heap that is needed besides the tables being solved: the symmetry classes, and room for the collector. */
    private static final long SPARE_BYTES = 96L << 20;

    /** Hears how the work is going. */
    public interface Listener {
        /** A round, from 1 to at most 20, is starting on this material and its reverse. */
        void round(Material material, int round);

        void finished(Material material, Census census);

        void warning(String message);
    }

    private Solver() {}

    /** Solves all positions with empty hands and up to so many stones on the board. */
    public static void solve(Path folder, int stones, Listener listener) throws IOException {
        List<Material> materials = Material.upTo(stones);
        checkHeap(materials);
        Path lock = Files.createDirectories(folder).resolve("solver.lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                throw new IOException("another solver is at work there");
            }
            Tablebase tablebase = new Tablebase(folder, listener::warning);
            for (Material material : materials) {
                if (!tablebase.loadAndCheck(material)) {
                    solve(material, tablebase, listener);
                }
                listener.finished(material, tablebase.census(material));
            }
        }
    }

    private static void solve(Material material, Tablebase tablebase, Listener listener) throws IOException {
        for (WorkingTable working :
                new Retrograde(material, tablebase).solve(round -> listener.round(material, round))) {
            TableFile.write(tablebase.file(working.material), working);
        }
        if (!tablebase.loadAndCheck(material)) {
            throw new IOException(tablebase.file(material) + " does not read back as it was written");
        }
    }

    private static void checkHeap(List<Material> materials) {
        long largest = materials.stream()
                .mapToLong(material -> material.withReverse().stream()
                        .mapToLong(half -> new TableIndex(half).size())
                        .sum())
                .max()
                .orElse(0);
        // Some collectors keep a third of the heap for young objects.
        long needed = largest * 3 / 2 + SPARE_BYTES;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new BadInputException("these tables need about " + (needed >> 20) + " MiB of heap, and Java has "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + "; solve fewer stones, or raise it with -Xmx in JAVA_TOOL_OPTIONS");
        }
    }
}
