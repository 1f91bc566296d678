package dev.parlor.tricks;

/** The suits, in the order in which a hand is sorted. None is a trump. */
public enum Suit {
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES;

    /** One of {@code CDHS}. */
    public char symbol() {
        return name().charAt(0);
    }
}
