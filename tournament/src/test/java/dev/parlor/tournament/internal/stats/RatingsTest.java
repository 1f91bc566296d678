package dev.parlor.tournament.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.parlor.game.Chance;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingsTest {
    @Test
    void twoPlayersDifferByTheEloOfTheirScore() {
        List<Ratings.Rating> ratings = Ratings.fit(new double[][] {{0, 136 + 111 / 2.0}, {96 + 111 / 2.0, 0}}, 2);

        assertThat(ratings.get(0).elo() - ratings.get(1).elo()).isCloseTo(40.70, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 1_000_000})
    void perfectScoresAndAgentsWithNoGamesHaveFiniteRatings(double games) {
        List<Ratings.Rating> ratings =
                Ratings.fit(new double[][] {{0, games, games, 0}, {0, 0, games, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, 2);

        assertThat(ratings)
                .allSatisfy(rating -> assertThat(rating.elo() + rating.error()).isFinite());
        assertThat(ratings.subList(0, 3)).isSortedAccordingTo(Comparator.comparingDouble(rating -> -rating.elo()));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void theIntervalsHoldTheTruthNineteenTimesInTwenty(int seats) {
        double[] truth = {-150, -80, -10, 20, 60, 160};
        Chance chance = Chance.seeded(seats);
        int trials = 400;
        int held = 0;
        for (int trial = 0; trial < trials; trial++) {
            List<Ratings.Rating> ratings = Ratings.fit(simulate(truth, seats, chance), seats);
            held += (int) IntStream.range(0, truth.length)
                    .filter(p -> Math.abs(ratings.get(p).elo() - truth[p])
                            <= ratings.get(p).error())
                    .count();
        }

        assertThat((double) held / (trials * truth.length)).isBetween(0.93, 0.97);
    }

    /** A strength plus Gumbel noise finishes ahead of another exactly as often as the Elo formula says. */
    private static double[][] simulate(double[] truth, int seats, Chance chance) {
        double[][] ahead = new double[truth.length][truth.length];
        for (int game = 0; game < 150; game++) {
            List<Integer> table = chance.shuffled(
                            IntStream.range(0, truth.length).boxed().toList())
                    .subList(0, seats);
            double[] form = DoubleStream.of(truth)
                    .map(elo ->
                            elo / Tally.ELO_PER_LOGIT - Math.log(-Math.log((chance.below(1 << 30) + 0.5) / (1 << 30))))
                    .toArray();
            table.forEach(one -> table.forEach(other -> ahead[one][other] += form[one] > form[other] ? 1 : 0));
        }
        return ahead;
    }
}
