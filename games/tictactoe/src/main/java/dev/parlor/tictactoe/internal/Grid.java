package dev.parlor.tictactoe.internal;

import dev.parlor.game.Palette;
import dev.parlor.game.Palette.Ink;
import dev.parlor.game.Result;
import dev.parlor.game.Step;
import dev.parlor.game.board.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rules. {@code marks} has an X, an O or a dot for each square, in the order of {@link #SQUARES}. */
record Grid(String marks, int turn) implements Board {
    static final Grid EMPTY = new Grid(".........", 0);

    private static final List<String> SQUARES = List.of("a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3");
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    @Override
    public List<String> legalMoves() {
        return isWon()
                ? List.of()
                : SQUARES.stream().filter(s -> mark(s) == '.').toList();
    }

    @Override
    public Step<Grid> play(String move) {
        String square = move.toLowerCase(Locale.ROOT);
        if (!SQUARES.contains(square)) {
            return new Step.Illegal<>("a move is one square, from a1 to c3");
        }
        if (mark(square) != '.') {
            return new Step.Illegal<>(square + " is taken");
        }
        char[] next = marks.toCharArray();
        next[SQUARES.indexOf(square)] = "XO".charAt(turn);
        return new Step.Legal<>(new Grid(new String(next), 1 - turn), square);
    }

    @Override
    public Optional<Result> result(List<String> players) {
        if (isWon()) {
            return Optional.of(Result.win(players, 1 - turn, "line", "Three in a row!"));
        }
        return marks.contains(".") ? Optional.empty() : Optional.of(Result.draw("full", "The board is full!"));
    }

    @Override
    public List<String> picture(List<String> players, String lastMove, Palette palette) {
        List<String> lines = new ArrayList<>();
        String last = lastMove.isEmpty() ? "" : "   last move: " + lastMove;
        lines.add("X " + players.get(0) + "   O " + players.get(1) + last);
        for (int row = 3; row >= 1; row--) {
            lines.add(row + "  " + shown("a" + row, palette) + shown("b" + row, palette) + shown("c" + row, palette));
        }
        lines.add("    a b c");
        return lines;
    }

    /** Whether the player who has just moved has three in a row. */
    boolean isWon() {
        for (int[] line : LINES) {
            char first = marks.charAt(line[0]);
            if (first != '.' && first == marks.charAt(line[1]) && first == marks.charAt(line[2])) {
                return true;
            }
        }
        return false;
    }

    private char mark(String square) {
        return marks.charAt(SQUARES.indexOf(square));
    }

    private String shown(String square, Palette palette) {
        char mark = mark(square);
        Ink ink = mark == 'X' ? Ink.BLUE : mark == 'O' ? Ink.ORANGE : Ink.FAINT;
        return " " + palette.paint(ink, String.valueOf(mark));
    }
}
