package dev.parlor.tricks;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** What each captured card is worth. A card's own entry counts before its rank's, and its rank's before its suit's. */
public final class Scoring {
    private static final int MOST_POINTS = 10_000;
    private static final Scoring STANDARD = parse("5=5,T=10,K=10");

    private final Map<String, Integer> entries;

    private Scoring(Map<String, Integer> entries) {
        this.entries = entries;
    }

    /** Each five is 5 points, and each ten and king is 10: 100 in a deal. */
    public static Scoring standard() {
        return STANDARD;
    }

    /**
     * Reads entries such as {@code H=-1,QS=-13}, parted by commas or spaces. A key is a rank, a suit or a card.
     *
     * @throws BadInputException naming the entry that is wrong
     */
    public static Scoring parse(String table) {
        Map<String, Integer> entries = new LinkedHashMap<>();
        for (String entry : Text.tidy(table).replaceAll(" ?= ?", "=").split("[, ]", -1)) {
            if (entry.isEmpty()) {
                continue;
            }
            String[] sides = entry.split("=", -1);
            if (sides.length != 2) {
                throw refusal(entry, "write KEY=POINTS, such as K=10");
            }
            String key = Card.canonical(sides[0]);
            if (!key.matches("[2-9TJQKA][CDHS]?|[CDHS]")) {
                throw refusal(entry, "a key is a rank (2-9, T, J, Q, K, A), a suit (C, D, H, S) or a card (QS)");
            }
            if (!sides[1].matches("[-+]?[0-9]{1,9}") || Math.abs(Integer.parseInt(sides[1])) > MOST_POINTS) {
                throw refusal(entry, "points are a whole number from -" + MOST_POINTS + " to " + MOST_POINTS);
            }
            if (entries.put(key, Integer.parseInt(sides[1])) != null) {
                throw refusal(entry, key + " is in the table twice");
            }
        }
        if (entries.isEmpty()) {
            throw new BadInputException("the scoring table is empty: write entries such as 5=5,T=10,K=10");
        }
        return new Scoring(entries);
    }

    public int points(Card card) {
        int bySuit = entries.getOrDefault(String.valueOf(card.suit().symbol()), 0);
        int byRank = entries.getOrDefault(String.valueOf(card.rank().symbol()), bySuit);
        return entries.getOrDefault(card.toString(), byRank);
    }

    public int points(Collection<Card> cards) {
        return cards.stream().mapToInt(this::points).sum();
    }

    private static BadInputException refusal(String entry, String why) {
        return new BadInputException("scoring entry " + Text.quote(entry) + ": " + why);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scoring scoring && entries.equals(scoring.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    /** The entries in the order given, in the form that {@link #parse} reads. */
    @Override
    public String toString() {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(","));
    }
}
