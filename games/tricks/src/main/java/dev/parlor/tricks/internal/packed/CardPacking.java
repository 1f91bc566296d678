package dev.parlor.tricks.internal.packed;

import dev.parlor.tricks.Card;
import dev.parlor.tricks.Rank;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Suit;
import java.util.Collection;
import java.util.List;

/** Converts between the model and the packed forms that search uses. */
@SuppressWarnings("EnumOrdinal") // ranks and suits are declared in the order that the rules give them
public final class CardPacking {
    private static final List<Rank> RANKS = List.of(Rank.values());
    private static final List<Suit> SUITS = List.of(Suit.values());

    private CardPacking() {}

    public static int pack(Card card) {
        return CardBits.card(card.suit().ordinal(), card.rank().ordinal());
    }

    public static long pack(Collection<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= 1L << pack(card);
        }
        return bits;
    }

    public static Card card(int card) {
        return new Card(RANKS.get(CardBits.rank(card)), SUITS.get(CardBits.suit(card)));
    }

    public static CardPoints points(Scoring scoring) {
        return new CardPoints(card -> scoring.points(card(card)));
    }
}
