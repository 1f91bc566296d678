package dev.parlor.morris.internal.game;

import dev.parlor.game.Palette;
import dev.parlor.game.Palette.Ink;
import dev.parlor.morris.Colour;
import dev.parlor.morris.Move;
import dev.parlor.morris.Point;
import dev.parlor.morris.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A position for a terminal. The stone that moved last is in brackets, and a captured one leaves an x. */
record Picture(Position position, List<String> players, Optional<Move> lastMove, Palette palette) {
    private static final List<String> GRID = """
            7  +-----------+-----------+\s
               |           |           |\s
            6  |   +-------+-------+   |\s
               |   |       |       |   |\s
            5  |   |   +---+---+   |   |\s
               |   |   |       |   |   |\s
            4  +---+---+       +---+---+\s
               |   |   |       |   |   |\s
            3  |   |   +---+---+   |   |\s
               |   |       |       |   |\s
            2  |   +-------+-------+   |\s
               |           |           |\s
            1  +-----------+-----------+\s
               a   b   c   d   e   f   g\s
            """.lines().toList();
    private static final int FIRST_COLUMN = 3;
    private static final int COLUMN_WIDTH = 4;

    List<String> lines() {
        Map<Integer, String> notes = Map.of(
                0, side(Colour.BLUE),
                1, side(Colour.ORANGE),
                3, lastMove.map(move -> "Last move: " + move).orElse(""),
                4, "Moves without a capture: " + position.quietMoves() + " of " + position.drawAfter(),
                6, position.outcome().isPresent() ? "Game over" : name(position.turn()) + " to move");
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < GRID.size(); row++) {
            lines.add((withStones(GRID.get(row)) + "   " + notes.getOrDefault(row, "")).stripTrailing());
        }
        return lines;
    }

    private String withStones(String row) {
        StringBuilder line = new StringBuilder(row);
        // From the right, since a painted stone is longer than the text it replaces.
        for (int at = row.lastIndexOf('+'); at >= 0; at = row.lastIndexOf('+', at - 1)) {
            char file = (char) ('a' + (at - FIRST_COLUMN) / COLUMN_WIDTH);
            Point point = Point.named("" + file + row.charAt(0)).orElseThrow();
            if (lastMove.filter(move -> move.to() == point).isPresent()) {
                line.replace(at - 1, at + 2, "[" + mark(point) + "]");
            } else {
                line.replace(at, at + 1, mark(point));
            }
        }
        return line.toString();
    }

    private String mark(Point point) {
        if (lastMove.flatMap(Move::removed).equals(Optional.of(point))) {
            return palette.paint(Ink.RED, "x");
        }
        return position.stoneAt(point).map(this::stone).orElse(".");
    }

    private String side(Colour colour) {
        int inHand = position.inHand(colour);
        return stone(colour) + " " + name(colour) + ": " + (position.total(colour) - inHand) + " on the board, "
                + inHand + " in hand";
    }

    private String stone(Colour colour) {
        return paint(colour, colour == Colour.BLUE ? "B" : "O");
    }

    private String name(Colour colour) {
        return paint(colour, players.get(MorrisBoard.seat(colour)));
    }

    private String paint(Colour colour, String text) {
        return palette.paint(colour == Colour.BLUE ? Ink.BLUE : Ink.ORANGE, text);
    }
}
