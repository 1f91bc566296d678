package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Stance;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Learns the evaluation from nothing but a stone count: each generation plays itself, and the next learns from the
 * latest games. Run again on the same folder, it reuses the games that are there.
 */
public final class Trainer {
    /** A generation's games come in this many seeded batches, so the number of cores changes nothing but the time. */
    private static final int BATCHES = 16;

    private static final double RATE = 0.02;
    private static final long MAX_STEPS_PER_GENERATION = 4_000_000;
    private static final long FINAL_PASSES = 12;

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
        trainer.learn(FINAL_PASSES * trainer.window());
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
            Stance stance = Samples.anyStance(random);
            counted.add(position, stance, Model.valueOf(0.8 * stones + 0.08 * room + 0.2 * hand));
            position = Packed.play(position, moves[random.nextInt(moves.length)], Packed.STANDARD_CLOCK);
        }
        model.fit(counted, 0, 1_000_000, RATE, random);
    }

    private void advance(int generation) throws IOException {
        int first = samples.size();
        Path games = folder.resolve("games-" + generation + ".bin");
        if (!Files.exists(games)) {
            Samples.write(games, play(generation));
        }
        samples.addFrom(games);
        double error = model.error(samples, first);
        learn(Math.min(4L * window(), MAX_STEPS_PER_GENERATION));
        System.out.printf(
                "generation %d: %d positions, error on the new ones %.4f before learning and %.4f after%n",
                generation, samples.size(), error, model.error(samples, first));
    }

    /** Early generations learn most from a few quick games, later ones from more and better games. */
    private List<Samples> play(int generation) {
        Network network = new Network(model.quantised());
        long nodes = Math.min(500 + 50L * generation, 2000);
        int positions = Math.min(20_000 * generation, 400_000);
        return IntStream.range(0, BATCHES)
                .parallel()
                .mapToObj(batch -> new SelfPlay(network, nodes, new SplittableRandom(generation * BATCHES + batch))
                        .play(positions / BATCHES))
                .toList();
    }

    /** How many of the latest positions to learn from. The oldest come from a much weaker player. */
    private int window() {
        return samples.size() * 3 / 4;
    }

    private void learn(long steps) throws IOException {
        model.fit(samples, samples.size() - window(), steps, RATE, random);
        try (OutputStream out = Files.newOutputStream(folder.resolve("network.bin"))) {
            Network.write(model.tempered(), out);
        }
    }
}
