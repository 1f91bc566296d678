package dev.parlor.morris.internal.command;

import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.Progress;
import dev.parlor.io.internal.TextTable;
import dev.parlor.morris.internal.endgame.Census;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.Solver;
import dev.parlor.morris.internal.endgame.Tablebase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
    private static final List<String> HEADINGS = List.of("stones", "positions", "wins", "draws", "losses");
    private static final String WIDEST_COUNT = "9".repeat(13);
    private static final TextTable TABLE = new TextTable(
            List.of(HEADINGS, List.of("11 v 3", WIDEST_COUNT, WIDEST_COUNT, WIDEST_COUNT, WIDEST_COUNT)), Set.of(0));

    private final Console console;
    private final Path folder;
    private final Progress progress;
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
        progress = new Progress(console, false);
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
            progress.close();
        }
        console.note("The tables are in " + folder + ".");
    }

    @Override
    public void round(Material material, int round) {
        progress.show(() -> List.of("Solving " + material + ", table " + (materials.indexOf(material) + 1) + " of "
                + materials.size() + ", round " + round + " of at most 20"));
    }

    @Override
    public void finished(Material material, Census census) {
        progress.close();
        if (material.equals(materials.get(0))) {
            console.print(TABLE.line(HEADINGS));
        }
        console.print(TABLE.line(Stream.of(material, census.positions(), census.wins(), census.draws(), census.losses())
                .map(Object::toString)
                .toList()));
    }

    @Override
    public void warning(String message) {
        progress.note(message);
    }
}
