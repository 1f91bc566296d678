package dev.parlor.morris;

import java.util.Locale;

/** The two sides. Blue moves first. */
public enum Colour {
    BLUE,
    ORANGE;

    public Colour opponent() {
        return this == BLUE ? ORANGE : BLUE;
    }

    /** The name in the protocol: {@code blue} or {@code orange}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    char letter() {
        return this == BLUE ? 'b' : 'o';
    }

    String hand() {
        return this == BLUE ? "h1" : "h2";
    }
}
