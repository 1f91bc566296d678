package dev.parlor.tricks.internal.table;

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

class TableTest {
    private final Scoring scoring = Scoring.parse("H=-1,QS=-13,JD=10,2=3");
    private final Points points = Packing.points(scoring);

    @Test
    void thePackedTableAgreesWithTheRules() {
        qt().withFixedSeed(1).withExamples(100).forAll(longs().all()).checkAssert(seed -> {
            List<Deal> moments = Fixtures.randomDeal(seed);
            Table table = new Table(points, moments.get(0).history().turn().number());
            for (int i = 1; i < moments.size(); i++) {
                Deal deal = moments.get(i);
                table = table.copy();
                table.play(Packing.pack(deal.history().cards().get(i - 1)));
                Seat due = deal.history().turn();
                assertThat(table.turn()).isEqualTo(due.number());
                assertThat(table.legal(Packing.pack(deal.hand(due)))).isEqualTo(Packing.pack(deal.legalCards()));
                for (Seat seat : Seat.values()) {
                    assertThat(table.taken(seat.number()))
                            .isEqualTo(scoring.points(deal.history().captured(seat)));
                    assertThat(table.handSize(seat.number()))
                            .isEqualTo(deal.hand(seat).size());
                    assertThat(Packing.pack(deal.hand(seat)) & ~table.mayHold(seat.number()))
                            .isZero();
                }
            }
        });
    }

    @Test
    void aSeatThatFailsToFollowIsKnownToLackTheSuit() {
        Table table = new Table(points, 0);
        Fixtures.cards("2C AS 8C QC").forEach(card -> table.play(Packing.pack(card)));
        int club = Bits.card(0, 12);
        assertThat(table.mayHold(1)).isEqualTo(table.unplayed() & ~Bits.suitOf(club));
        assertThat(table.rivalsBehind(club)).isEqualTo(2);
        assertThat(table.rivalsBehind(Bits.card(1, 12))).isEqualTo(3);
    }

    @Test
    void nthCountsUpThroughASet() {
        qt().withFixedSeed(1).withExamples(300).forAll(longs().all()).checkAssert(bits -> {
            long cards = bits & Bits.DECK;
            int n = 0;
            for (long rest = cards; rest != 0; rest &= rest - 1) {
                assertThat(Bits.nth(cards, n++)).isEqualTo(Bits.first(rest));
            }
        });
    }

    @Test
    void sharesAreScaledPoints() {
        long hand = Packing.pack(Fixtures.cards("2S 9S QS JD AH"));
        int queen = Bits.card(3, 10);
        assertThat(points.share(queen) / points.scale()).isCloseTo(-13, within(0.001f));
        assertThat(points.shareInSuit(hand, queen) / points.scale()).isCloseTo(-10, within(0.001f));
    }
}
