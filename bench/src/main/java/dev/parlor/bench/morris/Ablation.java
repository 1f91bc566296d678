package dev.parlor.bench.morris;

import dev.parlor.internal.HasExam;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.exam.ExamFile;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.player.Contestant;
import dev.parlor.morris.internal.search.Heuristic;
import dev.parlor.morris.internal.search.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Shows what each {@link Heuristic} is worth, by the errors on an exam without it. A run always gives the same counts. */
public final class Ablation {
    private Ablation() {}

    /** Arguments: the exam file, and the nodes for each position. */
    public static void main(String[] args) throws IOException {
        Arguments given = Arguments.of(args, "Ablation EXAM NODES", 100_000_000);
        List<HasExam.Item> items = new ArrayList<>(ExamFile.read(Files.readString(given.path())));
        // Or the search of one position would leave the answer to the next of its game in the table.
        Collections.shuffle(items, new Random(0));
        long nodes = given.amount();
        Settings whole = Settings.of(Network.shipped());
        report("the whole engine", new Contestant(whole, nodes), items);
        for (Heuristic heuristic : Heuristic.values()) {
            report("without " + heuristic, new Contestant(whole.without(heuristic), nodes), items);
        }
    }

    private static void report(String name, Contestant contestant, List<HasExam.Item> items) {
        long started = System.nanoTime();
        long errors = items.stream().filter(item -> !passes(contestant, item)).count();
        System.out.printf(
                "%-30s %5d errors in %d positions, %.1f ms each%n",
                name, errors, items.size(), (System.nanoTime() - started) / 1e6 / items.size());
    }

    private static boolean passes(Contestant contestant, HasExam.Item item) {
        Position position = Position.parse(item.position());
        long packed = Packing.pack(position);
        int move = contestant.choose(packed);
        return item.bestMoves().contains(Packing.unpack(move, position.turn()).toString());
    }
}
