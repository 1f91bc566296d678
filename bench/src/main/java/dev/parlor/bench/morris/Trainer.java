package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * Learns the evaluation from nothing but a stone count: each generation plays itself, and the next learns from the
 * latest games. Run again on the same folder, it reuses the games that are there.
 */
public final class Trainer {
    private static final int MAX_WINDOW = 4_000_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Model model = new Model(random);
    private final Samples samples = new Samples();
    private final Path folder;

    private Trainer(Path folder) {
        this.folder = folder;
    }

    /** Arguments: the folder for games and weights, and the number of generations. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2 || !args[1].matches("[1-9][0-9]{0,2}")) {
            System.err.println("Usage: Trainer FOLDER GENERATIONS (1 to 999)");
            System.exit(2);
        }
        Trainer trainer = new Trainer(Files.createDirectories(Path.of(args[0])));
        trainer.learnToCount();
        for (int generation = 1; generation <= Integer.parseInt(args[1]); generation++) {
            trainer.advance(generation);
        }
    }

    /** Gives the first generation something to aim at: stones, and room to move. */
    private void learnToCount() {
        Samples counted = new Samples();
        long position = Packed.START;
        while (counted.size() < 300_000) {
            int[] moves = MoveGenerator.legalMoves(position);
            if (moves.length == 0) {
                position = Packed.START;
                continue;
            }
            long empty = Packed.empty(position);
            int stones = Packed.ownTotal(position) - Packed.otherTotal(position);
            int room = Points.slides(Packed.own(position), empty) - Points.slides(Packed.other(position), empty);
            int hand = Packed.ownHand(position) - Packed.otherHand(position);
            Matchup matchup = Samples.anyMatchup(random);
            counted.add(position, matchup, Model.valueOf(0.8 * stones + 0.08 * room + 0.2 * hand));
            position = Packed.play(position, moves[random.nextInt(moves.length)], Packed.STANDARD_CLOCK);
        }
        model.fit(counted, 0, 1_000_000, 0.02, random);
    }

    private void advance(int generation) throws IOException {
        int first = samples.size();
        Path games = folder.resolve("games-" + generation + ".bin");
        if (Files.exists(games)) {
            samples.addFrom(games);
        } else {
            play(generation);
            samples.write(games, first);
        }
        double error = model.error(samples, first);
        int window = Math.min(MAX_WINDOW, Math.max(samples.size() - first, samples.size() * 2 / 3));
        model.fit(samples, samples.size() - window, Math.min(4L * window, 3_000_000), 0.02, random);
        try (OutputStream out = Files.newOutputStream(folder.resolve("network.bin"))) {
            Network.write(model.tempered(), out);
        }
        System.out.printf(
                "generation %d: %d positions, error on the new ones %.4f before learning and %.4f after%n",
                generation, samples.size(), error, model.error(samples, first));
    }

    /** Early generations learn most from many quick games, later ones from better games. */
    private void play(int generation) {
        long nodes = Math.min(500 + 100L * generation, 2000);
        SelfPlay selfPlay = new SelfPlay(new Network(model.quantised()), nodes, new SplittableRandom(generation));
        int goal = samples.size() + 150_000;
        int games = 0;
        int decisive = 0;
        for (; samples.size() < goal; games++) {
            decisive += selfPlay.play(samples) ? 1 : 0;
        }
        System.out.printf("%d games at %d nodes a move, %d decisive%n", games, nodes, decisive);
    }
}
