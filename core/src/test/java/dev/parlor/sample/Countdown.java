package dev.parlor.sample;

import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Client;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.game.View;
import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A game for tests, with two to four seats. Each move takes 1 to 3 from a pile, and whoever takes the last wins.
 * A seat is told "seat N", each other seat's move, and "go" when it is due.
 */
public final class Countdown implements Game {
    public static final GameOption PILE =
            new GameOption("pile", "N", "", "The size of the pile. Otherwise it is drawn.");

    private final int fewest;
    private final int most;

    private boolean isAgainAfterThree;

    public Countdown(int fewest, int most) {
        this.fewest = fewest;
        this.most = most;
    }

    /** With this rule, whoever takes 3 moves again. */
    public Countdown againAfterThree() {
        isAgainAfterThree = true;
        return this;
    }

    public static Setup pileOf(int size) {
        return new Setup(Map.of(), List.of(Integer.toString(size)));
    }

    @Override
    public String id() {
        return "countdown";
    }

    @Override
    public String title() {
        return "Countdown";
    }

    @Override
    public int fewestPlayers() {
        return fewest;
    }

    @Override
    public List<String> seatNames() {
        return List.of("first", "second", "third", "fourth").subList(0, most);
    }

    @Override
    public List<GameOption> options() {
        return List.of(PILE);
    }

    @Override
    public List<String> drawChance(Setup options, int players, Chance chance) {
        return pileOf(options.text(PILE).isEmpty() ? 9 + chance.below(90) : options.number(PILE, 1, 1_000_000))
                .chance();
    }

    @Override
    public State start(Setup setup, List<String> players) {
        return new Pile(players, Integer.parseInt(setup.chance().get(0)), 0, -1, "", Set.of(), isAgainAfterThree);
    }

    @Override
    public boolean looksLikeMove(String line) {
        return line.matches("(?i)take \\d+");
    }

    @Override
    public List<BuiltIn> builtIns() {
        Bot best = (view, limit) -> "take " + Math.max(1, ((Pile) view).left % 4);
        Bot broken = (view, limit) -> {
            throw new IllegalStateException("out of ideas");
        };
        return List.of(
                new BuiltIn("best", "Wins if it can.", List.of("depth"), (settings, chance) -> {
                    settings.number("depth", 1, 9);
                    return best;
                }),
                new BuiltIn("endless", "Never answers.", List.of(), (settings, chance) -> (view, limit) -> {
                    while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                    return "take 1";
                }),
                new BuiltIn("broken", "Throws.", List.of(), (settings, chance) -> broken));
    }

    @Override
    public Client client(Setup options) {
        throw new UnsupportedOperationException("the protocol does not give the pile");
    }

    private record Pile(
            List<String> players,
            int left,
            int turn,
            int lastMover,
            String lastMove,
            Set<Integer> gone,
            boolean isAgainAfterThree)
            implements State, View {
        @Override
        public Step<State> play(String move) {
            String canonical = Text.tidy(move).toLowerCase(Locale.ROOT);
            if (!legalMoves().contains(canonical)) {
                return new Step.Illegal<>("a move takes 1 to 3, and no more than is left");
            }
            int rest = left - (canonical.charAt(5) - '0');
            int next = isAgainAfterThree && left - rest == 3 ? turn : (turn + 1) % players.size();
            return new Step.Legal<>(new Pile(players, rest, next, turn, canonical, gone, isAgainAfterThree), canonical);
        }

        @Override
        public Optional<Result> result() {
            if (left > 0) {
                return Optional.empty();
            }
            int winner = lastMover;
            while (gone.contains(winner)) {
                winner = (winner + 1) % players.size();
            }
            List<Double> scores = new ArrayList<>(Collections.nCopies(players.size(), 0.0));
            scores.set(winner, 1.0);
            return Optional.of(new Result("last", scores, List.of(winner), players.get(winner) + " took the last."));
        }

        @Override
        public List<String> news(int seat) {
            List<String> lines = new ArrayList<>();
            if (lastMove.isEmpty() || seat != lastMover) {
                lines.add(lastMove.isEmpty() ? "seat " + seat : lastMove);
            }
            if (seat == turn && left > 0) {
                lines.add("go");
            }
            return lines;
        }

        @Override
        public Optional<State> without(int seat) {
            Set<Integer> more = new HashSet<>(gone);
            more.add(seat);
            return Optional.of(new Pile(players, left, turn, lastMover, lastMove, more, isAgainAfterThree));
        }

        @Override
        public Optional<String> standInMove() {
            return gone.contains(turn) ? Optional.of("take 1") : Optional.empty();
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
            return List.of("take 1", "take 2", "take 3").subList(0, Math.min(3, left));
        }

        @Override
        public List<String> picture(Palette palette) {
            return List.of(left + " left");
        }
    }
}
