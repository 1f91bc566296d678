package dev.parlor.morris;

import dev.parlor.morris.internal.board.Points;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The 24 points of the board, in the order in which a position lists them. */
public enum Point {
    A1,
    A4,
    A7,
    B2,
    B4,
    B6,
    C3,
    C4,
    C5,
    D1,
    D2,
    D3,
    D5,
    D6,
    D7,
    E3,
    E4,
    E5,
    F2,
    F4,
    F6,
    G1,
    G4,
    G7;

    private static final Map<String, Point> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toMap(Point::toString, point -> point));
    private static final List<Point> BY_BIT =
            Points.NAMES.stream().map(name -> named(name).orElseThrow()).toList();

    private final String label = name().toLowerCase(Locale.ROOT);
    private final int bit = Points.NAMES.indexOf(label);

    /** The point with this name, in either case. */
    public static Optional<Point> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name.toLowerCase(Locale.ROOT)));
    }

    /** The points that a stone can slide to from here. */
    public List<Point> neighbours() {
        long neighbours = Points.neighbours(mask());
        return Arrays.stream(values()).filter(point -> point.isIn(neighbours)).toList();
    }

    /** The name in moves, such as {@code a1}. */
    @Override
    public String toString() {
        return label;
    }

    static Point ofBit(int bit) {
        return BY_BIT.get(bit);
    }

    int bit() {
        return bit;
    }

    long mask() {
        return 1L << bit;
    }

    boolean isIn(long set) {
        return (set & mask()) != 0;
    }
}
