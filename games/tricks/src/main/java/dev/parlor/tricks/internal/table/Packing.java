package dev.parlor.tricks.internal.table;

import dev.parlor.tricks.Card;
import dev.parlor.tricks.Rank;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Suit;
import java.util.Collection;
import java.util.List;

/** Converts between the model and the packed forms that search uses. */
@SuppressWarnings("EnumOrdinal") // ranks and suits are declared in the order that the rules give them
public final class Packing {
    private static final List<Rank> RANKS = List.of(Rank.values());
    private static final List<Suit> SUITS = List.of(Suit.values());

    private Packing() {}

    public static int pack(Card card) {
        return Bits.card(card.suit().ordinal(), card.rank().ordinal());
    }

    public static long pack(Collection<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= 1L << pack(card);
        }
        return bits;
    }

    public static Card card(int card) {
        return new Card(RANKS.get(Bits.rank(card)), SUITS.get(Bits.suit(card)));
    }

    public static Points points(Scoring scoring) {
        return new Points(card -> scoring.points(card(card)));
    }
}
