package dev.parlor.morris.internal.game;

import dev.parlor.game.Presentation;
import dev.parlor.game.View;
import dev.parlor.game.board.BoardView;
import dev.parlor.morris.Position;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lasker Morris in the browser. */
final class MorrisPresentation implements Presentation {
    private static final int PRACTICE_LEVELS = 7;
    private static final Level CHAMPION = new Level("Champion", "@champion:movetime=1000,hash=8");

    @Override
    public Map<String, Object> data(View view) {
        Position position = MorrisBoard.positionOf(view);
        return Map.of(
                "position", position.toString(),
                "drawAfter", position.drawAfter(),
                "lastMove", ((BoardView) view).lastMove());
    }

    @Override
    public boolean hasOpenMoves() {
        return true;
    }

    @Override
    public List<Level> levels() {
        Stream<Level> practice = IntStream.rangeClosed(1, PRACTICE_LEVELS)
                .mapToObj(level -> new Level("Level " + level, "@champion:level=" + level));
        return Stream.concat(practice, Stream.of(CHAMPION)).toList();
    }
}
