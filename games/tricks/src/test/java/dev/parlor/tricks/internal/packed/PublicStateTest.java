package dev.parlor.tricks.internal.packed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.parlor.tricks.Deal;
import dev.parlor.tricks.Fixtures;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublicStateTest {
    private final Scoring scoring = Scoring.parse("H=-1,QS=-13,JD=10,2=3");
    private final CardPoints points = CardPacking.points(scoring);

    @Test
    void thePackedTableAgreesWithTheRules() {
        qt().withFixedSeed(1).withExamples(100).forAll(longs().all()).checkAssert(seed -> {
            List<Deal> moments = Fixtures.randomDeal(seed);
            PublicState table =
                    new PublicState(points, moments.get(0).history().turn().number());
            for (int i = 1; i < moments.size(); i++) {
                Deal deal = moments.get(i);
                table = table.copy();
                table.play(CardPacking.pack(deal.history().cards().get(i - 1)));
                Seat due = deal.history().turn();
                assertThat(table.turn()).isEqualTo(due.number());
                assertThat(table.legal(CardPacking.pack(deal.hand(due))))
                        .isEqualTo(CardPacking.pack(deal.legalCards()));
                for (Seat seat : Seat.values()) {
                    assertThat(table.taken(seat.number()))
                            .isEqualTo(scoring.points(deal.history().captured(seat)));
                    assertThat(table.handSize(seat.number()))
                            .isEqualTo(deal.hand(seat).size());
                    assertThat(CardPacking.pack(deal.hand(seat)) & ~table.mayHold(seat.number()))
                            .isZero();
                }
            }
        });
    }

    @Test
    void aSeatThatFailsToFollowIsKnownToLackTheSuit() {
        PublicState table = new PublicState(points, 0);
        Fixtures.cards("2C AS 8C QC").forEach(card -> table.play(CardPacking.pack(card)));
        int club = CardBits.card(0, 12);
        assertThat(table.mayHold(1)).isEqualTo(table.unplayed() & ~CardBits.suitOf(club));
        assertThat(table.rivalsBehind(club)).isEqualTo(2);
        assertThat(table.rivalsBehind(CardBits.card(1, 12))).isEqualTo(3);
    }

    @Test
    void nthCountsUpThroughASet() {
        qt().withFixedSeed(1).withExamples(300).forAll(longs().all()).checkAssert(bits -> {
            long cards = bits & CardBits.DECK;
            int n = 0;
            for (long rest = cards; rest != 0; rest &= rest - 1) {
                assertThat(CardBits.nth(cards, n++)).isEqualTo(CardBits.first(rest));
            }
        });
    }

    @Test
    void sharesAreScaledPoints() {
        long hand = CardPacking.pack(Fixtures.cards("2S 9S QS JD AH"));
        int queen = CardBits.card(3, 10);
        assertThat(points.share(queen) / points.scale()).isCloseTo(-13, within(0.001f));
        assertThat(points.shareInSuit(hand, queen) / points.scale()).isCloseTo(-10, within(0.001f));
    }
}
