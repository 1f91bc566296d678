package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.table.Bits;
import dev.parlor.tricks.internal.table.Points;
import dev.parlor.tricks.internal.table.Table;

/**
 * Rules of thumb that look no further than this trick. Estimate the chance that a card holds; the trick's points are
 * won if it does, and the card's own are given away if it does not; and a high card is worth keeping.
 */
public final class GreedyStyle implements Style {
    /** The chance that one unseen higher card does not come down, by the number of rivals still to play. */
    private static final float[] ESCAPES = {1, 0.45f, 0.2f, 0.1f};

    /** Roughly what a card yet to be played adds to a trick: little, as players hold their points back. */
    private static final float PER_CARD_TO_COME = 0.1f;

    private static final float PER_RANK = 0.045f;

    /** How closely the champion expects a player of this kind to keep to the rules. */
    private static final float SHARPNESS = 12;

    @Override
    public float rate(Table table, long hand, int card) {
        Points points = table.points();
        float sign = points.arePenalties() ? -1 : 1;
        float own = points.share(card);
        float trick = own + table.pot() * points.scale() + sign * PER_CARD_TO_COME * (5 - table.place());
        float holds = chanceToHold(table, hand, card);
        return SHARPNESS * (holds * trick - (1 - holds) * own - sign * PER_RANK * Bits.rank(card));
    }

    private static float chanceToHold(Table table, long hand, int card) {
        if (!table.wouldHead(card)) {
            return 0;
        }
        float escapes = ESCAPES[table.rivalsBehind(card)];
        float holds = 1;
        for (long higher = table.unplayed() & ~hand & Bits.above(card); higher != 0; higher &= higher - 1) {
            holds *= escapes;
        }
        return holds;
    }
}
