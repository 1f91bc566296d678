package dev.parlor.runner.internal;

import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.game.board.BoardGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The optional protocol lines that put a program into the middle of a board game, the more direct one first. */
public enum SetUpLine {
    POSITION(GameOption.POSITION),
    OPENING(GameOption.OPENING);

    private static final int RANDOM_GAMES = 20;
    private static final int MOST_MOVES = 60;
    private static final int MOST_PROBES = 6;
    private static final int TRIALS = 3;

    /** The chance, at most, that a program which ignores the line passes for one that knows it. */
    private static final double RISK = 0.01;

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final GameOption option;

    /** {@code luck} is the chance that a move which is meant for the usual start is legal after these moves. */
    private record Probe(List<String> moves, double luck) {}

    /** Puts probes to a program, and gives the first answer that has no legal move. */
    @FunctionalInterface
    public interface Trial<A, E extends Exception> {
        Optional<A> firstFailure(List<Question> probes) throws E;
    }

    SetUpLine(GameOption option) {
        this.option = option;
    }

    /** The line's first word. */
    public String word() {
        return option.name();
    }

    /**
     * The same question with this line in place of most of its moves, or empty if the game has no such line. The
     * player has no move to repeat.
     *
     * @param showsLastMove whether the opponent's last move is still to be made, so that the player has to follow it
     */
    public Optional<Question> shorten(Question question, boolean showsLastMove) {
        if (!(question.game() instanceof BoardGame game)
                || !game.options().contains(option)
                || !question.setup().chance().isEmpty()) {
            return Optional.empty();
        }
        List<String> moves = question.moves();
        int asked = question.state().turn();
        int skipped = moves.size();
        if (this == OPENING) {
            skipped -= skipped % 2;
        } else if (showsLastMove && skipped > 0) {
            skipped--;
        }
        State start = new Question(game, question.setup(), moves.subList(0, skipped)).state();
        if (skipped < moves.size() && start.turn() == asked) {
            return Optional.empty();
        }
        Map<String, String> options = new HashMap<>(question.setup().options());
        if (this == POSITION) {
            options.remove(GameOption.OPENING.name());
            options.put(option.name(), game.positionIn(start.openView()).orElseThrow());
        } else if (skipped > 0) {
            options.merge(option.name(), String.join(",", moves.subList(0, skipped)), (old, more) -> old + "," + more);
        }
        return Optional.of(new Question(game, new Setup(options, List.of()), moves.subList(skipped, moves.size())));
    }

    /**
     * Questions that a program answers only if it knows this line. They are far from the start, because a program that
     * skips the line and plays on from the start would often hit on a legal move.
     */
    public List<Question> probes(Game game, Setup setup) {
        return probes(game, setup, Chance.seeded(0));
    }

    /**
     * Tries a few lists of {@link #probes}, for where a wrong "no" costs much. A program knows the line if it answers
     * all of any one, so a rare crash does not count against that. Otherwise this is its last failure.
     */
    public <A, E extends Exception> Optional<A> failureInEveryTrial(Game game, Setup setup, Trial<A, E> trial)
            throws E {
        Optional<A> failure = trial.firstFailure(probes(game, setup));
        for (int seed = 1; seed < TRIALS && failure.isPresent(); seed++) {
            failure = trial.firstFailure(probes(game, setup, Chance.seeded(seed)));
        }
        return failure;
    }

    private List<Question> probes(Game game, Setup setup, Chance chance) {
        if (!(game instanceof BoardGame)) {
            return List.of();
        }
        List<Probe> candidates = new ArrayList<>();
        for (int number = 0; number < RANDOM_GAMES; number++) {
            candidates.addAll(randomGame(game, setup, chance));
        }
        candidates.sort(Comparator.comparingDouble(Probe::luck)
                .thenComparingInt(probe -> probe.moves().size()));
        List<Question> probes = new ArrayList<>();
        double luck = 1;
        for (Probe probe : candidates) {
            if (luck <= RISK || probes.size() == MOST_PROBES) {
                break;
            }
            Optional<Question> question = shorten(new Question(game, setup, probe.moves()), false);
            if (question.isPresent()) {
                probes.add(question.get());
                luck *= probe.luck();
            }
        }
        return probes;
    }

    /** Each position of it in which the first seat is due again. */
    private static List<Probe> randomGame(Game game, Setup setup, Chance chance) {
        State state = game.start(setup, game.seatNames());
        int seat = state.turn();
        List<String> atStart = state.openView().legalMoves();
        List<String> moves = new ArrayList<>();
        List<Probe> probes = new ArrayList<>();
        while (state.result().isEmpty() && moves.size() < MOST_MOVES) {
            List<String> legal = state.openView().legalMoves();
            if (moves.size() > 1 && state.turn() == seat) {
                double luck = (double) legal.stream().filter(atStart::contains).count() / atStart.size();
                probes.add(new Probe(List.copyOf(moves), luck));
            }
            moves.add(chance.pick(legal));
            state = state.play(moves.get(moves.size() - 1)).orThrow();
        }
        return probes;
    }
}
