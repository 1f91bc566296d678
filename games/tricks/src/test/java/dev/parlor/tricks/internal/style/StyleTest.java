package dev.parlor.tricks.internal.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.tricks.Fixtures;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.internal.packed.CardPacking;
import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import dev.parlor.tricks.internal.search.Playout;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StyleTest {
    private final FastRandom random = new FastRandom(1);

    @Test
    void cardsAreDrawnAsOftenAsTheirChancesSay() {
        PublicState table = new PublicState(CardPacking.points(Scoring.standard()), 0);
        long hand = CardPacking.pack(Fixtures.DECK.hand(Seat.SOUTH));
        for (Style style : List.of(new RandomStyle(), new GreedyStyle(), LearnedStyle.shipped(table.points()))) {
            float[] chances = new float[64];
            style.chances(table, hand, chances);
            float[] shares = new float[64];
            for (int i = 0; i < 10_000; i++) {
                shares[style.draw(table, hand, random)] += 1e-4f;
            }
            assertThat(shares).containsExactly(chances, within(0.025f));
        }
    }

    /** Fails if the features change and the weights are not trained again. No table but the first was trained on. */
    @ParameterizedTest
    @ValueSource(strings = {"5=5,T=10,K=10", "D=2,9=7,AC=20", "S=-2,K=-5"})
    void theShippedWeightsOutplayTheRulesOfThumb(String scoring) {
        CardPoints points = CardPacking.points(Scoring.parse(scoring));
        Style greedy = new DeterministicStyle(new GreedyStyle());
        Style learned = new DeterministicStyle(LearnedStyle.shipped(points));
        PublicState start = new PublicState(points, 0);
        long[] hands = new long[4];
        int gain = 0;
        for (int deal = 0; deal < 1000; deal++) {
            random.deal(hands);
            gain += northsPoints(start, hands, learned, greedy) - northsPoints(start, hands, greedy, greedy);
        }
        assertThat(gain * points.scale() / 1000).isGreaterThan(0.2f);
    }

    private static int northsPoints(PublicState start, long[] hands, Style north, Style others) {
        return Playout.after(
                start, north.favourite(start, hands[0]), hands, new Style[] {north, others, others, others}, 0);
    }
}
