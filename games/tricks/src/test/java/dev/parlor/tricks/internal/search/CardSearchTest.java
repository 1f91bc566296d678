package dev.parlor.tricks.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.tricks.Card;
import dev.parlor.tricks.Deal;
import dev.parlor.tricks.Fixtures;
import dev.parlor.tricks.History;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.CardPacking;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardSearchTest {
    private final FastRandom random = new FastRandom(1);

    @Test
    void touchingCardsOfEqualPointsAreOneCandidate() {
        assertThat(knowledge(Fixtures.after("2H 5H")).candidates())
                .isEqualTo(CardPacking.pack(Fixtures.cards("8H TH")));
    }

    @Test
    void theTrueLayoutIsAmongThoseThatFit() {
        for (int seed = 0; seed < 20; seed++) {
            Deal deal = Fixtures.randomDeal(seed).get(40 + seed % 4);
            long[] truth = Arrays.stream(Seat.values())
                    .map(deal::hand)
                    .mapToLong(CardPacking::pack)
                    .toArray();
            assertThat(knowledge(deal).layouts(2000)).containsOnlyOnce(truth);
        }
    }

    @Test
    void sampledLayoutsFitTheVoidsAndTheHandSizes() {
        for (Deal deal : Fixtures.randomDeal(3).subList(0, 48)) {
            Knowledge knowledge = knowledge(deal);
            LayoutSampler sampler = new LayoutSampler(knowledge, random);
            sampler.advance();
            assertThat(Arrays.stream(sampler.hands()).sum())
                    .isEqualTo(knowledge.state().unplayed());
            for (int seat = 0; seat < 4; seat++) {
                assertThat(Long.bitCount(sampler.hands()[seat]))
                        .isEqualTo(deal.hand(Seat.at(seat)).size());
                assertThat(sampler.hands()[seat] & ~knowledge.state().mayHold(seat))
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void layoutsAreSampledInProportionToTheirLikelihood(int seed) {
        Knowledge knowledge = knowledge(Fixtures.randomDeal(seed).get(41));
        int watched = knowledge.other(0);
        double[] exact = new double[64];
        List<long[]> layouts = knowledge.layouts(2000);
        double total = layouts.stream().mapToDouble(knowledge::likelihood).sum();
        layouts.forEach(hands -> credit(exact, hands[watched], knowledge.likelihood(hands) / total));

        double[] sampled = new double[64];
        LayoutSampler sampler = new LayoutSampler(knowledge, random);
        for (int i = 0; i < 20_000; i++) {
            sampler.advance();
            credit(sampled, sampler.hands()[watched], 1 / 20_000.0);
        }
        assertThat(sampled).containsExactly(exact, within(0.04));
    }

    @Test
    void withTwoCardsLeftAndLastToPlayTheExactSearchAgreesWithTheRules() {
        int choices = 0;
        for (int seed = 0; seed < 100; seed++) {
            Deal deal = Fixtures.randomDeal(seed).get(47);
            List<Card> legal = deal.legalCards();
            long[] truth = Arrays.stream(Seat.values())
                    .map(deal::hand)
                    .mapToLong(CardPacking::pack)
                    .toArray();
            Card chosen = CardPacking.card(new ExactSearch(knowledge(deal), () -> true)
                    .best(CardPacking.pack(legal), List.of(truth))
                    .orElseThrow());
            List<Integer> points = legal.stream()
                    .map(card -> finalPoints(deal, card))
                    .distinct()
                    .toList();
            assertThat(points).allMatch(other -> other <= finalPoints(deal, chosen));
            choices += points.size() - 1;
        }
        assertThat(choices).isGreaterThan(5);
    }

    @Test
    void anExactSearchThatRunsOutOfTimeGivesNoAnswer() {
        Knowledge knowledge = knowledge(Fixtures.randomDeal(1).get(40));
        assertThat(new ExactSearch(knowledge, () -> false).best(knowledge.candidates(), knowledge.layouts(2000)))
                .isEmpty();
    }

    @Test
    void aRaceDropsOnlyCardsThatAreClearlyBehind() {
        CandidateScores scores = new CandidateScores(0b111);
        for (int i = 0; i < 200; i++) {
            scores.round(card -> random.below(20) + (card == 1 ? 0 : 10));
        }
        scores.dropClearlyWorse();
        assertThat(scores.round(card -> card == 1 ? 1_000_000 : 0)).isEqualTo(2);
        assertThat(scores.best()).isIn(0, 2);
    }

    private static int finalPoints(Deal before, Card card) {
        Deal deal = before.play(card).orThrow();
        while (!deal.history().isOver()) {
            deal = deal.play(deal.legalCards().get(0)).orThrow();
        }
        return Scoring.standard()
                .points(deal.history().captured(before.history().turn()));
    }

    private static void credit(double[] byCard, long hand, double weight) {
        for (long rest = hand; rest != 0; rest &= rest - 1) {
            byCard[CardBits.first(rest)] += weight;
        }
    }

    private static Knowledge knowledge(Deal deal) {
        History history = deal.history();
        return new Knowledge(
                new PublicState(
                        CardPacking.points(Scoring.standard()),
                        history.firstLeader().number()),
                history.cards().stream().mapToInt(CardPacking::pack).toArray(),
                CardPacking.pack(deal.hand(history.turn())));
    }
}
