package dev.parlor.bench.morris;

import dev.parlor.bench.morris.Rehearsal.Turn;
import dev.parlor.morris.internal.eval.Chances;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns a network's {@link Chances}. Each round plays {@link Rehearsal}s with what has been learned so far, and fits
 * the tables to all the games.
 */
public final class ChancesTrainer {
    private static final int GAMES_IN_A_BATCH = 50;
    private static final int BATCHES_IN_A_ROUND = 20;

    /** The lessons lean on the tables' own estimates, so a fit improves those of the next. */
    private static final int FITS_IN_A_ROUND = 2;

    private ChancesTrainer() {}

    /** Arguments: the weights file, which is changed, and the number of rounds. */
    public static void main(String[] args) throws IOException {
        Arguments given = Arguments.of(args, "ChancesTrainer WEIGHTS ROUNDS", 99);
        Weights weights = Weights.of(Files.readAllBytes(given.path()));
        Solution solution = Solution.installed();
        List<List<Turn>> games = new ArrayList<>();
        for (int round = 0; round < given.amount(); round++) {
            List<List<Turn>> played = play(solution, new Network(weights), round);
            games.addAll(played);
            for (int fit = 0; fit < FITS_IN_A_ROUND; fit++) {
                fit(games, weights);
            }
            Files.write(given.path(), weights.toBytes());
            System.out.printf(
                    "round %d: the opponent went wrong in %d of %d games%n",
                    round + 1,
                    played.stream()
                            .filter(game -> game.stream().anyMatch(Turn::isError))
                            .count(),
                    played.size());
        }
    }

    static List<List<Turn>> play(Solution solution, Network network, int round) {
        return IntStream.range(round * BATCHES_IN_A_ROUND, (round + 1) * BATCHES_IN_A_ROUND)
                .parallel()
                .mapToObj(batch -> new Rehearsal(solution, network, new SplittableRandom(batch)))
                .flatMap(rehearsal -> Stream.generate(rehearsal::play).limit(GAMES_IN_A_BATCH))
                .toList();
    }

    static void fit(List<List<Turn>> games, Weights weights) {
        Lessons lessons = new Lessons(weights);
        games.forEach(lessons::add);
        for (Chances.Kind kind : Chances.Kind.values()) {
            double[] logOdds = ChancesFit.of(lessons.of(kind));
            for (int entry = 0; entry < logOdds.length; entry++) {
                weights.chanceTables[kind.firstEntry() + entry] = (short) Math.round(logOdds[entry] * Chances.ONE);
            }
        }
    }
}
