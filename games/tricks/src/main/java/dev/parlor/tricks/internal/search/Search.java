package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Table;
import java.util.List;
import java.util.OptionalInt;

/** The champion's choice of card: the one with the most expected points in this deal. */
public final class Search {
    private static final int EXACT_FROM_CARDS_LEFT = 12;
    private static final int ROUNDS_BETWEEN_CUTS = 250;

    private Search() {}

    /** Chooses for the seat that holds {@code hand}, and is to move once {@code played} follow {@code start}. */
    public static int bestCard(Table start, int[] played, long hand, Budget budget, Dice dice) {
        long deadline = System.nanoTime() + budget.time().toNanos();
        Knowledge knowledge = new Knowledge(start, played, hand);
        Table table = knowledge.table();

        // 1. Answer at once if the choice makes no difference, or if a seat has revoked, so that no layout fits.
        long candidates = knowledge.candidates();
        if (Bits.isSingle(candidates) || knowledge.layouts(1).isEmpty()) {
            return Bits.first(candidates);
        }

        // 2. Late in the deal, search every layout exactly. A third of the time is kept in case that takes too long.
        if (table.cardsLeft() <= EXACT_FROM_CARDS_LEFT) {
            List<long[]> layouts = knowledge.layouts(budget.exactLayouts() + 1);
            long giveUp = deadline - budget.time().toNanos() / 3;
            OptionalInt exact = layouts.size() <= budget.exactLayouts()
                    ? new Endgame(knowledge, () -> hasTime(giveUp)).best(candidates, layouts)
                    : OptionalInt.empty();
            if (exact.isPresent()) {
                return exact.getAsInt();
            }
        }

        // 3. Otherwise play all candidates out on the same likely layouts, until one is clearly best.
        LayoutSampler sampler = new LayoutSampler(knowledge, dice);
        Race race = new Race(candidates);
        long playouts = 0;
        int rounds = 0;
        do {
            sampler.advance();
            long luck = dice.next();
            playouts += race.round(card -> Playout.after(table, card, sampler.hands(), sampler.styles(), luck));
            if (++rounds % ROUNDS_BETWEEN_CUTS == 0) {
                race.dropStragglers();
            }
        } while (!race.isDecided() && playouts < budget.playouts() && hasTime(deadline));
        return race.best();
    }

    private static boolean hasTime(long deadline) {
        return System.nanoTime() - deadline < 0 && !Thread.currentThread().isInterrupted();
    }
}
