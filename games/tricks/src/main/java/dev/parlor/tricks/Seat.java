package dev.parlor.tricks;

import java.util.List;
import java.util.Locale;

/** The four seats, in playing order. */
public enum Seat {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    static final int COUNT = 4;

    private static final List<Seat> ALL = List.of(values());

    /** The seat this many places after north, going round the table as often as it takes. */
    public static Seat at(int number) {
        return ALL.get(Math.floorMod(number, ALL.size()));
    }

    /** 0 for north, up to 3 for west. */
    public int number() {
        return ALL.indexOf(this);
    }

    /** The seat that plays after this one. */
    public Seat next() {
        return at(number() + 1);
    }

    /** The name in lower case, as the protocol writes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
