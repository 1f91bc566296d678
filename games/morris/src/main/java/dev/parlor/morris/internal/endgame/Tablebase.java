package dev.parlor.morris.internal.endgame;

import static java.util.Objects.requireNonNull;

import dev.parlor.internal.IoErrors;
import dev.parlor.io.internal.ParlorHome;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.search.Oracle;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tables in one folder, for any number of threads. A table that proves damaged is reported and dropped. */
public final class Tablebase implements Oracle {
    private static @Nullable Installed installed;

    private final Path folder;
    private final Consumer<String> warnings;
    private final Map<Material, CompressedTable> tables = new ConcurrentHashMap<>();

    /** They have only the positions with empty hands. */
    private final Map<Material, Version1Table> earlierTables = new ConcurrentHashMap<>();

    /** A folder's time changes when a table is added to it or removed. */
    private record Installed(Path folder, long changedAt, Tablebase tables) {}

    private Tablebase(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    public static Path folderIn(Path parlorHome) {
        return parlorHome.resolve("morris-tables");
    }

    /** The user's tables, which all players and reviews share. Damage is reported on standard error. */
    public static synchronized Oracle installed() {
        Path folder = folderIn(ParlorHome.locate());
        long changedAt = folder.toFile().lastModified();
        if (installed == null || !installed.folder.equals(folder) || installed.changedAt != changedAt) {
            installed = new Installed(folder, changedAt, open(folder, System.err::println));
        }
        return installed.tables.isEmpty() ? NONE : installed.tables;
    }

    /** Opens whatever tables the folder has. It need not exist. */
    public static Tablebase open(Path folder, Consumer<String> warnings) {
        Tablebase tablebase = new Tablebase(folder, warnings);
        for (Material material : Material.ALL) {
            tablebase.load(material);
            if (material.own() + material.other() <= Version1Table.MOST_STONES) {
                tablebase.load(material, Version1Table.fileName(material), Version1Table::new, tablebase.earlierTables);
            }
        }
        return tablebase;
    }

    /** The result under the standard rules, and with the position's own clock. */
    @Override
    public int probe(long position) {
        Material material = Material.of(position);
        int value = Packed.ownHand(position) == 0 && Packed.otherHand(position) == 0
                ? value(position, material, earlierTables)
                : UNKNOWN;
        value = value == UNKNOWN ? value(position, material, tables) : value;
        return value == UNKNOWN || Math.abs(value) <= Packed.clock(position) ? value : 0;
    }

    /**
     * Knows some of the positions that differ from this one only in where the mover's stones are, and does not heed
     * their clocks. All of them together cost as much as two probes.
     */
    public Oracle around(long position) {
        CompressedTable table = tables.get(Material.of(position));
        return table == null ? NONE : table.around(position);
    }

    private boolean isEmpty() {
        return tables.isEmpty() && earlierTables.isEmpty();
    }

    /** Opens a table that has been written since. */
    public void load(Material material) {
        load(material, CompressedTable.fileName(material), CompressedTable::new, tables);
    }

    /** Reads all that it has of a material, and says whether that includes a sound table of every position. */
    public boolean check(Material material) {
        for (Map<Material, ? extends Table> kind : List.of(earlierTables, tables)) {
            Table table = kind.get(material);
            if (table != null && !table.isSound()) {
                drop(material, kind);
            }
        }
        return tables.containsKey(material);
    }

    /** Of the positions with so many stones on the board, in a table that it has. */
    public Census census(Material material, int ownOnBoard, int otherOnBoard) {
        return requireNonNull(tables.get(material)).census(ownOnBoard, otherOnBoard);
    }

    private interface Opener<T> {
        T open(Path file, Material material) throws IOException;
    }

    private <T> void load(Material material, String name, Opener<T> opener, Map<Material, T> kind) {
        if (Files.exists(folder.resolve(name))) {
            try {
                kind.put(material, opener.open(folder.resolve(name), material));
            } catch (ClosedByInterruptException e) {
                // A player that has run out of time is interrupted, but later ones share the tables that it opens.
                Thread.interrupted();
                load(material, name, opener, kind);
                Thread.currentThread().interrupt();
            } catch (IOException e) {
                warn(material, name, IoErrors.explain(e));
            }
        }
    }

    private int value(long position, Material material, Map<Material, ? extends Table> kind) {
        Table table = kind.get(material);
        int value = table == null ? UNKNOWN : table.value(position);
        if (table != null && value == UNKNOWN) {
            drop(material, kind);
        }
        return value;
    }

    private void drop(Material material, Map<Material, ? extends Table> kind) {
        Table table = kind.remove(material);
        if (table != null) {
            String name = table instanceof Version1Table
                    ? Version1Table.fileName(material)
                    : CompressedTable.fileName(material);
            warn(material, name, "a checksum is wrong");
        }
    }

    private void warn(Material material, String name, String why) {
        warnings.accept(folder.resolve(name) + " is damaged and will not be used: " + why + ". Delete it, and `"
                + material.solveCommand() + "` solves its positions again.");
    }
}
