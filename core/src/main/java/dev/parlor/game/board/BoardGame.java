package dev.parlor.game.board;

import dev.parlor.game.Client;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Presentation;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import java.util.List;
import java.util.stream.Stream;

/** A game of two whose protocol is a colour and then the opponent's moves. A subclass brings the {@link Board}. */
public abstract class BoardGame implements Game {
    static final List<String> COLOURS = List.of("blue", "orange");

    protected BoardGame() {}

    /** The position before any move, the opening's included. */
    protected abstract Board startingBoard(Setup setup);

    /** The game's options besides the opening. */
    protected List<GameOption> boardOptions() {
        return List.of();
    }

    @Override
    public Presentation presentation() {
        return new Presentation() {
            @Override
            public boolean hasOpenMoves() {
                return true;
            }
        };
    }

    @Override
    public final List<String> seatNames() {
        return COLOURS;
    }

    @Override
    public final List<GameOption> options() {
        return Stream.concat(boardOptions().stream(), Stream.of(GameOption.OPENING))
                .toList();
    }

    @Override
    public final State start(Setup setup, List<String> players) {
        Opening opening = Opening.play(startingBoard(setup), setup.text(GameOption.OPENING));
        return new BoardState(opening.board(), List.copyOf(players), "", opening.moves());
    }

    @Override
    public final Client client(Setup options) {
        return new BoardClient(startingBoard(options));
    }
}
