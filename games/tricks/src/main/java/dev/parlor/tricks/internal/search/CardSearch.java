package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.FastRandom;
import dev.parlor.tricks.internal.packed.PublicState;
import java.util.List;
import java.util.OptionalInt;

/** The champion's choice of card: the one with the most expected points in this deal. */
public final class CardSearch {
    private static final int EXACT_FROM_CARDS_LEFT = 12;
    private static final int ROUNDS_BETWEEN_CUTS = 250;

    private CardSearch() {}

    /** Chooses for the seat that holds {@code hand}, and is to move once {@code played} follow {@code start}. */
    public static int bestCard(PublicState start, int[] played, long hand, PlayoutBudget budget, FastRandom random) {
        long deadline = System.nanoTime() + budget.time().toNanos();
        Knowledge knowledge = new Knowledge(start, played, hand);
        PublicState state = knowledge.state();

        // 1. Answer at once if the choice makes no difference, or if no layout of the unseen cards fits the play.
        long candidates = knowledge.candidates();
        if (CardBits.isSingle(candidates) || knowledge.layouts(1).isEmpty()) {
            return CardBits.first(candidates);
        }

        // 2. Late in the deal, search every layout exactly. A third of the time is kept in case that takes too long.
        if (state.cardsLeft() <= EXACT_FROM_CARDS_LEFT) {
            List<long[]> layouts = knowledge.layouts(budget.exactLayouts() + 1);
            long giveUp = deadline - budget.time().toNanos() / 3;
            OptionalInt exact = layouts.size() <= budget.exactLayouts()
                    ? new ExactSearch(knowledge, () -> hasTime(giveUp)).best(candidates, layouts)
                    : OptionalInt.empty();
            if (exact.isPresent()) {
                return exact.getAsInt();
            }
        }

        // 3. Otherwise play all candidates out on the same likely layouts, until one is clearly best.
        LayoutSampler sampler = new LayoutSampler(knowledge, random);
        CandidateScores scores = new CandidateScores(candidates);
        long playouts = 0;
        int rounds = 0;
        do {
            sampler.advance();
            long seed = random.next();
            playouts += scores.round(card -> Playout.after(state, card, sampler.hands(), sampler.styles(), seed));
            if (++rounds % ROUNDS_BETWEEN_CUTS == 0) {
                scores.dropClearlyWorse();
            }
        } while (!scores.isDecided() && playouts < budget.playouts() && hasTime(deadline));
        return scores.best();
    }

    private static boolean hasTime(long deadline) {
        return System.nanoTime() - deadline < 0 && !Thread.currentThread().isInterrupted();
    }
}
