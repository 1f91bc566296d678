package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.table.Dice;
import dev.parlor.tricks.internal.table.Table;

/** Always draws another style's favourite card. */
public record Unwavering(Style style) implements Style {
    @Override
    public float rate(Table table, long hand, int card) {
        return style.rate(table, hand, card);
    }

    @Override
    public int draw(Table table, long hand, Dice dice) {
        return style.favourite(table, hand);
    }
}
