package dev.parlor.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Client;
import dev.parlor.game.Game;
import dev.parlor.game.Palette;
import dev.parlor.game.Presentation;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.game.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The rules of a game without rules: any text is a move, and the turn goes round. */
public final class FreeForm implements Game, Presentation {
    /** As the web lobby offers it, and as its records are read. */
    public static final FreeForm AT_A_TABLE = new FreeForm(6);

    private final int mostPlayers;

    public FreeForm(int mostPlayers) {
        this.mostPlayers = mostPlayers;
    }

    @Override
    public String id() {
        return "freeform";
    }

    @Override
    public int fewestPlayers() {
        return 2;
    }

    @Override
    public int mostPlayers() {
        return mostPlayers;
    }

    @Override
    public String title() {
        return "Free-form";
    }

    @Override
    public List<String> seatNames() {
        return List.of("first", "second", "third", "fourth", "fifth", "sixth");
    }

    @Override
    public boolean looksLikeMove(String line) {
        return true;
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of();
    }

    @Override
    public Client client(Setup options) {
        throw new BadInputException("a free-form game has no built-in players");
    }

    @Override
    public Presentation presentation() {
        return this;
    }

    @Override
    public boolean hasOpenMoves() {
        return true;
    }

    @Override
    public State start(Setup setup, List<String> players) {
        return new Round(players, IntStream.range(0, players.size()).boxed().toList(), List.of());
    }

    /** The queue holds the seats still playing: the one that is due first, and so the last to have moved at its end. */
    private record Round(List<String> players, List<Integer> queue, List<String> lastMove) implements State, View {
        @Override
        public int turn() {
            return queue.get(0);
        }

        @Override
        public Step<State> play(String move) {
            List<Integer> next = new ArrayList<>(queue);
            Collections.rotate(next, -1);
            return new Step.Legal<>(new Round(players, next, List.of(players.get(turn()) + " played " + move)), move);
        }

        @Override
        public Optional<State> without(int seat) {
            List<Integer> rest = queue.stream().filter(other -> other != seat).toList();
            return Optional.of(new Round(players, rest, List.of()));
        }

        @Override
        public Optional<Result> result() {
            return Optional.empty();
        }

        @Override
        public List<String> news(int seat) {
            return seat == queue.get(queue.size() - 1) ? List.of() : lastMove;
        }

        @Override
        public View view(int seat) {
            return this;
        }

        @Override
        public View publicView() {
            return this;
        }

        @Override
        public View openView() {
            return this;
        }

        @Override
        public List<String> legalMoves() {
            return List.of();
        }

        @Override
        public List<String> picture(Palette palette) {
            return lastMove.stream().map(Text::escape).toList();
        }
    }
}
