package dev.parlor.tictactoe.internal;

import dev.parlor.game.Presentation;
import dev.parlor.game.View;
import dev.parlor.game.board.BoardView;
import java.util.List;
import java.util.Map;

/** Tic-tac-toe in the browser. */
final class GridPresentation implements Presentation {
    @Override
    public Map<String, Object> data(View view) {
        BoardView shown = (BoardView) view;
        return Map.of("marks", ((Grid) shown.board()).marks(), "lastMove", shown.lastMove());
    }

    @Override
    public boolean hasOpenMoves() {
        return true;
    }

    @Override
    public List<Level> levels() {
        return List.of(new Level("Random", "@random"), new Level("Champion", "@champion"));
    }
}
