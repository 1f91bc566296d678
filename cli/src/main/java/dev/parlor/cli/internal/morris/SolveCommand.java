package dev.parlor.cli.internal.morris;

import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.morris.internal.endgame.Census;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.Solver;
import dev.parlor.morris.internal.endgame.Tablebase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = {
            "Build exact endgame tables, on all cores.",
            "Sound tables are kept, so a run that was stopped carries on, and a damaged table is written again."
        },
        footer = {"%nExample:", "  parlor morris solve --stones 9"})
final class SolveCommand implements Runnable, Solver.Listener {
    private static final String ROW = "%-8s %14s %14s %14s %14s";

    private final Console console;
    private final Path folder;
    private final StatusLine status;
    private List<Material> materials = List.of();

    @Option(
            names = "--stones",
            required = true,
            paramLabel = "N",
            description = "The most stones on the board, from 6 to 14. On disk, 9 takes 50 MB and 12 takes 1.2 GB.")
    String stones = "";

    SolveCommand(Context context) {
        console = context.console();
        folder = Tablebase.folderIn(context.home());
        status = new StatusLine(console);
    }

    @Override
    public void run() {
        int most = (int) Text.wholeNumber("--stones", stones, Material.FEWEST_STONES, Material.MOST_STONES);
        materials = Material.upTo(most);
        try {
            Solver.solve(folder, most, this);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the tables in " + folder, e);
        } finally {
            status.clear();
        }
        console.note("The tables are in " + folder + ".");
    }

    @Override
    public void round(Material material, int round) {
        String text =
                "Solving " + material + ", table " + (materials.indexOf(material) + 1) + " of " + materials.size();
        status.show(console.canRedraw() ? text + ", round " + round + " of at most 20" : text);
    }

    @Override
    public void finished(Material material, Census census) {
        status.clear();
        if (material.equals(materials.get(0))) {
            console.print(String.format(Locale.ROOT, ROW, "stones", "positions", "wins", "draws", "losses"));
        }
        console.print(String.format(
                Locale.ROOT, ROW, material, census.positions(), census.wins(), census.draws(), census.losses()));
    }

    @Override
    public void warning(String message) {
        status.clear();
        console.note(message);
    }
}
