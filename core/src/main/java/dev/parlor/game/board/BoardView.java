package dev.parlor.game.board;

import dev.parlor.game.Palette;
import dev.parlor.game.View;
import java.util.List;

/**
 * The view of a {@link BoardGame}: the whole board.
 *
 * @param lastMove the move that led here, or the empty string at the start
 * @param due whether the viewer is the one to move
 */
public record BoardView(Board board, List<String> players, String lastMove, boolean due) implements View {
    @Override
    public List<String> legalMoves() {
        return due ? board.legalMoves() : List.of();
    }

    @Override
    public List<String> picture(Palette palette) {
        return board.picture(players, lastMove, palette);
    }
}
