package dev.parlor.morris.internal.endgame;

import dev.parlor.internal.IoErrors;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.search.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;

/** The endgame tables in one folder, for any number of threads. A table that proves damaged is reported and dropped. */
public final class Tablebase implements Oracle {
    private static final int SIDE = Packed.STONES_PER_SIDE + 1;

    private final Path folder;
    private final Consumer<String> warnings;
    private final AtomicReferenceArray<TableFile> tables = new AtomicReferenceArray<>(SIDE * SIDE);

    Tablebase(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    public static Path folderIn(Path parlorHome) {
        return parlorHome.resolve("morris-tables");
    }

    /** Opens whatever tables the folder has. It need not exist. */
    public static Tablebase open(Path folder, Consumer<String> warnings) {
        Tablebase tablebase = new Tablebase(folder, warnings);
        Material.upTo(Material.MOST_STONES).forEach(tablebase::load);
        return tablebase;
    }

    /** The result under the standard rules, and with the position's own clock. */
    @Override
    public int probe(long position) {
        if (Packed.ownHand(position) != 0 || Packed.otherHand(position) != 0) {
            return UNKNOWN;
        }
        int own = Packed.ownTotal(position);
        int other = Packed.otherTotal(position);
        TableFile table = tables.get(slot(own, other));
        if (table == null) {
            return UNKNOWN;
        }
        int value = table.value(position);
        if (value == UNKNOWN) {
            drop(Material.onBoard(own, other));
            return UNKNOWN;
        }
        return Math.abs(value) <= Packed.clock(position) ? value : 0;
    }

    /** For the solver, which has just checked or written every table that it reads. */
    int require(long position) {
        int value = probe(position);
        if (value == UNKNOWN) {
            throw new IllegalStateException("a table in " + folder + " changed while it was in use");
        }
        return value;
    }

    /** Opens one table, and reads all of it to see that it is sound. */
    boolean loadAndCheck(Material material) {
        load(material);
        TableFile table = tables.get(slot(material));
        if (table != null && !table.isSound()) {
            drop(material);
        }
        return tables.get(slot(material)) != null;
    }

    Census census(Material material) {
        return tables.get(slot(material)).census();
    }

    Path file(Material material) {
        return folder.resolve(material.fileName());
    }

    private void load(Material material) {
        if (Files.exists(file(material))) {
            try {
                tables.set(slot(material), new TableFile(file(material), material));
            } catch (IOException e) {
                warn(material, IoErrors.explain(e));
            }
        }
    }

    private void drop(Material material) {
        if (tables.getAndSet(slot(material), null) != null) {
            warn(material, "a checksum is wrong");
        }
    }

    private void warn(Material material, String why) {
        warnings.accept(file(material) + " is damaged and will not be used: " + why + ". `parlor morris solve --stones "
                + (material.own() + material.other()) + "` writes it again.");
    }

    private static int slot(Material material) {
        return slot(material.own(), material.other());
    }

    private static int slot(int own, int other) {
        return own * SIDE + other;
    }
}
