package dev.parlor.morris;

import java.util.Arrays;

/** Writes test positions by naming their stones. */
public final class Positions {
    private Positions() {}

    /** {@code rest} is the notation after the board, such as {@code "b 0 0 0"}. */
    public static Position of(String blue, String orange, String rest) {
        char[] board = new char[Point.values().length];
        Arrays.fill(board, '.');
        for (Point point : Point.values()) {
            if (blue.contains(point.toString())) {
                board[point.ordinal()] = 'b';
            } else if (orange.contains(point.toString())) {
                board[point.ordinal()] = 'o';
            }
        }
        return Position.parse(new String(board) + " " + rest);
    }
}
