package dev.parlor.game.board;

import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.game.View;
import dev.parlor.internal.Text;
import java.util.List;
import java.util.Optional;

/** A board in a game between named players. */
final class BoardState implements State {
    private final Board board;
    private final List<String> players;
    private final String lastMove;
    private final List<String> opening;
    private final int lastMover;

    BoardState(Board board, List<String> players, String lastMove, List<String> opening) {
        this(board, players, lastMove, opening, -1);
    }

    private BoardState(Board board, List<String> players, String lastMove, List<String> opening, int lastMover) {
        this.board = board;
        this.players = players;
        this.lastMove = lastMove;
        this.opening = opening;
        this.lastMover = lastMover;
    }

    @Override
    public int turn() {
        return board.turn();
    }

    @Override
    public Step<State> play(String move) {
        if (result().isPresent()) {
            return new Step.Illegal<>("the game is over");
        }
        return board.play(Text.tidy(move))
                .map((next, canonical) -> new BoardState(next, players, canonical, opening, board.turn()));
    }

    @Override
    public Optional<Result> result() {
        return board.result(players);
    }

    @Override
    public List<String> news(int seat) {
        if (!lastMove.isEmpty()) {
            return seat == lastMover ? List.of() : List.of(lastMove);
        }
        String colour = BoardGame.COLOURS.get(seat);
        return opening.isEmpty() ? List.of(colour) : List.of(Opening.PREFIX + String.join(",", opening), colour);
    }

    @Override
    public View view(int seat) {
        return new BoardView(board, players, lastMove, seat == turn());
    }

    @Override
    public View publicView() {
        return new BoardView(board, players, lastMove, false);
    }

    @Override
    public View openView() {
        return view(turn());
    }
}
