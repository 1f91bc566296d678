package dev.parlor.bench.morris;

import dev.parlor.morris.internal.eval.Network;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Learns the network from the solution. Each round samples the searches of the last round's network, until there are
 * four times as many samples, and fits a new one to them all. It starts from the samples that the folder has.
 */
public final class Trainer {
    private static final int SAMPLES_IN_A_FILE = 1_000_000;
    private static final int STEPS_FOR_A_SAMPLE = 8;

    private final Solution solution;
    private final Path folder;

    private Trainer(Solution solution, Path folder) {
        this.solution = solution;
        this.folder = folder;
    }

    /** Arguments: the folder for samples and weights, and the millions of samples. */
    public static void main(String[] args) throws IOException {
        Arguments given = Arguments.of(args, "Trainer FOLDER MILLIONS", 999);
        new Trainer(Solution.installed(), Files.createDirectories(given.path())).train(given.amount());
    }

    private void train(int files) throws IOException {
        Samples samples = new Samples(files * SAMPLES_IN_A_FILE);
        Model model = new Model(new SplittableRandom(0));
        int kept = (int) IntStream.range(0, files)
                .takeWhile(number -> Files.exists(file(number)))
                .count();
        for (int done = 0; done < files; ) {
            int goal = Math.min(files, Math.max(Math.max(1, kept), 4 * done));
            Network network = new Network(model.rounded());
            for (Path file : IntStream.range(done, goal)
                    .parallel()
                    .mapToObj(number -> sampled(network, number))
                    .toList()) {
                samples.addFrom(file);
            }
            int first = done * SAMPLES_IN_A_FILE;
            double before = model.error(samples, first, first + SAMPLES_IN_A_FILE);
            model = new Model(new SplittableRandom(goal));
            model.fit(samples, (long) STEPS_FOR_A_SAMPLE * samples.size());
            Files.write(folder.resolve("network.bin"), model.rounded().toBytes());
            System.out.printf(
                    "%d million samples: error on new ones %.4f before learning and %.4f after%n",
                    goal, before, model.error(samples, first, first + SAMPLES_IN_A_FILE));
            done = goal;
        }
    }

    private Path file(int number) {
        return folder.resolve("samples-" + number + ".bin");
    }

    private Path sampled(Network network, int number) {
        Path file = file(number);
        if (!Files.exists(file)) {
            Samples samples = new Samples(SAMPLES_IN_A_FILE);
            Sampler sampler = new Sampler(solution.tables(), network, samples, new SplittableRandom(number));
            while (!samples.isFull()) {
                sampler.play(solution.start());
            }
            try {
                samples.write(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return file;
    }
}
