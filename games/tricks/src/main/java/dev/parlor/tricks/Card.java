package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A playing card. Its natural order is that of a sorted hand: by suit, then by rising rank. */
public record Card(Rank rank, Suit suit) implements Comparable<Card> {
    /** The order that "the lowest card" refers to: by rank, then by suit. */
    public static final Comparator<Card> LOWEST_FIRST =
            Comparator.comparing(Card::rank).thenComparing(Card::suit);

    static final List<Card> ALL = Arrays.stream(Suit.values())
            .flatMap(suit -> Arrays.stream(Rank.values()).map(rank -> new Card(rank, suit)))
            .toList();

    private static final Map<String, Card> BY_NAME = ALL.stream().collect(Collectors.toMap(Card::toString, c -> c));

    /** Reads rank then suit, in capitals or not, such as {@code TD} or {@code 10d}. Empty if the text is no card. */
    public static Optional<Card> parse(String text) {
        return Optional.ofNullable(BY_NAME.get(canonical(text)));
    }

    /**
     * Reads a card, as {@link #parse} does.
     *
     * @throws BadInputException if the text is no card
     */
    public static Card of(String text) {
        return parse(text).orElseThrow(() -> new BadInputException(Text.quote(text) + " is not a card"));
    }

    static String canonical(String text) {
        return Text.tidy(text).toUpperCase(Locale.ROOT).replace("10", "T");
    }

    @SuppressWarnings("EnumOrdinal") // any numbering of the cards will do
    static void requireDistinct(List<Card> cards, String where) {
        long seen = 0;
        for (Card card : cards) {
            long bit = 1L << (card.suit.ordinal() * Deck.HAND_SIZE + card.rank.ordinal());
            boolean isNew = (seen & bit) == 0;
            seen |= bit;
            if (!isNew) {
                throw new BadInputException(card + " is in " + where + " twice");
            }
        }
    }

    /** The cards in the order given, one space apart. */
    public static String join(Collection<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    @Override
    public int compareTo(Card other) {
        return suit == other.suit ? rank.compareTo(other.rank) : suit.compareTo(other.suit);
    }

    /** Rank then suit, such as {@code TD}. */
    @Override
    public String toString() {
        return String.valueOf(new char[] {rank.symbol(), suit.symbol()});
    }
}
