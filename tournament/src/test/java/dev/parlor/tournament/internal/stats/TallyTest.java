package dev.parlor.tournament.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.parlor.tournament.internal.Sprt;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The vectors are those of fastchess (Disservin/fastchess, commit 74deac23). */
class TallyTest {
    private static final Percentage TOLERANCE = withinPercentage(1);

    static Tally tally(String counts) {
        return new Tally(Stream.of(counts.split(" ")).map(Integer::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource({"96 111 136, 40.70, 30.43", "34 54 63 64 75, 55.58, 27.65", "332 433 498 333 334, -8.64, 10.33"})
    void eloHasItsErrorBar(String counts, double elo, double error) {
        assertThat(tally(counts).elo()).isCloseTo(elo, TOLERANCE);
        assertThat(tally(counts).eloError()).isCloseTo(error, TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({
        "96 111 136, 49.77, 36.77, 99.60",
        "89 123 76, -20.76, 40.13, 15.53",
        "34 54 63 64 75, 57.94, 28.28, 100.00",
        "332 433 498 333 334, -9.17, 10.96, 5.05"
    })
    void normalisedEloAndSuperiority(String counts, double elo, double error, double percent) {
        assertThat(tally(counts).normalisedElo()).isCloseTo(elo, TOLERANCE);
        assertThat(tally(counts).normalisedEloError()).isCloseTo(error, TOLERANCE);
        assertThat(100 * tally(counts).superiority()).isCloseTo(percent, TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({
        "365 16618 36229 16974 390, NORMALISED, 0, 2, 2.25, UNDECIDED",
        "127 4883 10712 5150 104, NORMALISED, -1.75, 0.25, 3.01, ELO1",
        "0 0 0 0 5550, NORMALISED, 0, 5, 111.82, ELO1",
        "223 9863 21279 10037 246, LOGISTIC, 0.5, 2.5, -3.07, ELO0",
        "871 26175 55983 26678 821, LOGISTIC, 0, 2, -4.98, ELO0",
        "36027 68692 36433, NORMALISED, 0, 2, 0.92, UNDECIDED",
        "21184 40708 21404, LOGISTIC, 0.5, 2.5, -1.57, UNDECIDED"
    })
    void theSequentialTestWeighsTheResults(
            String counts, Sprt.Model model, double elo0, double elo1, double ratio, Sprt.Decision decision) {
        Sprt sprt = new Sprt(model, elo0, elo1, 0.05, 0.05);

        assertThat(sprt.logLikelihoodRatio(tally(counts))).isCloseTo(ratio, TOLERANCE);
        assertThat(sprt.decide(tally(counts))).isEqualTo(decision);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 0 0 0 0", "0 0 1 0 0", "0 0 5000000 0 0", "5000000 0 0 0 0", "0 0 0 0 1"})
    void theRatioIsFiniteAtTheExtremes(String counts) {
        assertThat(new Sprt(Sprt.Model.LOGISTIC, -1000, 1000, 0.05, 0.05).logLikelihoodRatio(tally(counts)))
                .isFinite();
        assertThat(new Sprt(Sprt.Model.NORMALISED, -100, 100, 0.05, 0.05).logLikelihoodRatio(tally(counts)))
                .isFinite();
    }
}
