package dev.parlor.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.GameListener;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.record.RecordWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One game through a real session, with its record and every state that it passed. */
final class Playthrough {
    private static final int MOST_MOVES = 10_000;

    private final Setup setup;
    private final GameSession session;
    private final List<Player> players;
    private final List<State> states = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();
    private final StringWriter record = new StringWriter();

    Playthrough(Game game, Setup setup, int seats) {
        this.setup = setup;
        GameListener keeper = this::keep;
        session = new GameSession(game, setup, keeper.andThen(new RecordWriter(record)));
        players = IntStream.range(0, seats)
                .mapToObj(seat -> new Player("player" + seat, session))
                .toList();
        players.forEach(session::join);
        assertThat(session.start()).as("the game starts with %d players", seats).isTrue();
    }

    void play(String move) {
        assertThat(players.get(state().turn()).makeMove(move))
                .as("%s after %s", move, this)
                .isEqualTo("OK");
    }

    Playthrough finish(Function<State, String> chooser) {
        while (state().result().isEmpty()) {
            assertThat(moves.size()).as("the game ends").isLessThan(MOST_MOVES);
            assertThat(state().view(state().turn()).legalMoves())
                    .as("the legal moves after %s", this)
                    .isNotEmpty();
            play(chooser.apply(state()));
        }
        return this;
    }

    Playthrough finishAtRandom(Chance chance) {
        return finish(state -> chance.pick(state.view(state.turn()).legalMoves()));
    }

    void leave(int seat) {
        session.leave(players.get(seat));
    }

    State state() {
        return session.state().orElseThrow();
    }

    /** The state at the start, and after each move. */
    List<State> states() {
        return states;
    }

    List<String> moves() {
        return moves;
    }

    Setup setup() {
        return setup;
    }

    int seats() {
        return players.size();
    }

    String record() {
        return record.toString();
    }

    private void keep(Event event, State state) {
        if (event instanceof Event.Moved moved) {
            moves.add(moved.move());
        }
        if (event instanceof Event.Moved || event instanceof Event.Started) {
            states.add(state);
        }
    }

    @Override
    public String toString() {
        return moves + " from " + setup;
    }
}
