package dev.parlor.tricks.internal.style;

import dev.parlor.tricks.internal.packed.CardBits;
import dev.parlor.tricks.internal.packed.CardPoints;
import dev.parlor.tricks.internal.packed.PublicState;

/**
 * Rules of thumb that look no further than this trick. A card gains the trick's points if it takes the trick, and
 * gives away its own if it does not. Other things being equal, a high card is worth keeping.
 */
public final class GreedyStyle implements Style {
    /** The chance that one unseen higher card is not played to this trick, by the number of rivals still to play. */
    private static final float[] ESCAPES = {1, 0.45f, 0.2f, 0.1f};

    /** Roughly what a card yet to be played adds to a trick: little, as players hold their points back. */
    private static final float PER_CARD_TO_COME = 0.1f;

    private static final float PER_RANK = 0.045f;

    /** How closely the champion expects a player of this kind to keep to the rules. */
    private static final float SHARPNESS = 12;

    @Override
    public float rate(PublicState state, long hand, int card) {
        CardPoints points = state.points();
        float sign = points.arePenalties() ? -1 : 1;
        float own = points.share(card);
        float trick = own + state.pot() * points.scale() + sign * PER_CARD_TO_COME * (5 - state.place());
        float wins = chanceToWin(state, hand, card);
        return SHARPNESS * (wins * trick - (1 - wins) * own - sign * PER_RANK * CardBits.rank(card));
    }

    private static float chanceToWin(PublicState state, long hand, int card) {
        if (!state.wouldBeWinning(card)) {
            return 0;
        }
        float escapes = ESCAPES[state.rivalsBehind(card)];
        float wins = 1;
        for (long higher = state.unplayed() & ~hand & CardBits.above(card); higher != 0; higher &= higher - 1) {
            wins *= escapes;
        }
        return wins;
    }
}
