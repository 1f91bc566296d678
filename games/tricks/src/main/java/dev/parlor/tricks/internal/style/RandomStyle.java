package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Table;

/** Likes every legal card equally. */
public final class RandomStyle implements Style {
    @Override
    public float rate(Table table, long hand, int card) {
        return 0;
    }

    @Override
    public int draw(Table table, long hand, Dice dice) {
        return dice.anyOf(table.legal(hand));
    }
}
