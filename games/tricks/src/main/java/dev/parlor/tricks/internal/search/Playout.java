package dev.parlor.tricks.internal.search;

import dev.parlor.tricks.internal.style.Style;
import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Table;

/** Plays a deal to its end, each seat in its style. This is the champion's inner loop. */
public final class Playout {
    private Playout() {}

    /**
     * The points that the seat to move ends the deal with if it plays {@code card}. The arguments are left unchanged.
     * Cards compared under the same {@code luck} differ less by chance.
     */
    public static int after(Table start, int card, long[] hands, Style[] styles, long luck) {
        Dice dice = new Dice(luck);
        Table table = start.copy();
        table.play(card);
        // Hands are kept apart from the table, so that the processor can work on the followers' cards side by side.
        long unplayed = table.unplayed();
        long[] held = {hands[0] & unplayed, hands[1] & unplayed, hands[2] & unplayed, hands[3] & unplayed};
        while (table.cardsLeft() > 0) {
            int seat = table.turn() & 3;
            int next = styles[seat].draw(table, held[seat], dice);
            held[seat] ^= 1L << next;
            table.play(next);
        }
        return table.taken(start.turn());
    }
}
