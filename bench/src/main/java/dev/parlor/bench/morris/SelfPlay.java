package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Heuristic;
import dev.parlor.morris.internal.search.ScoredLine;
import dev.parlor.morris.internal.search.Scores;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays the network against itself, and values each position by a blend of its search score and what followed. */
final class SelfPlay {
    /** The share of a position's value that comes from later in the game: TD(lambda). */
    private static final double LAMBDA = 0.75;

    /** A win is worth a little less for each move it takes, so that a winning side makes progress. */
    private static final double DISCOUNT = 0.997;

    /** Random moves show the network the bad positions that a search has to judge, but a game never reaches. */
    private static final double RANDOM_MOVE_SHARE = 0.05;

    private static final int MAX_RANDOM_OPENING = 10;
    private static final int UNDERDOG_HANDICAP = 6;
    private static final int TABLE_KILOBYTES = 256;

    private record Step(long position, Matchup matchup, double value, boolean playedBest) {}

    private final List<Engine> engines;
    private final long nodes;
    private final RandomGenerator random;

    SelfPlay(Network network, long nodes, RandomGenerator random) {
        this.nodes = nodes;
        this.random = random;
        Settings settings = Settings.of(network).without(Heuristic.TRAPS).withTableKilobytes(TABLE_KILOBYTES);
        engines = Samples.MATCHUPS.stream()
                .map(matchup -> new Engine(settings.withMatchup(matchup)))
                .toList();
    }

    /** Plays one game into {@code samples}, and returns whether somebody won it. */
    boolean play(Samples samples) {
        List<Step> steps = new ArrayList<>();
        Matchup matchup = Samples.anyMatchup(random);
        int opening = random.nextInt(2, MAX_RANDOM_OPENING);
        long position = Packed.START;
        while (!Packed.isOver(position)) {
            int[] moves = MoveGenerator.legalMoves(position);
            SearchLimits limits =
                    SearchLimits.NONE.withNodes(matchup == Matchup.UNDERDOG ? nodes / UNDERDOG_HANDICAP : nodes);
            ScoredLine best =
                    engines.get(matchup.index()).search(position, moves, limits).best();
            boolean explore = steps.size() < opening || random.nextDouble() < RANDOM_MOVE_SHARE;
            int move = explore ? moves[random.nextInt(moves.length)] : best.firstMove();
            steps.add(new Step(position, matchup, valueOf(best.score()), move == best.firstMove()));
            position = Packed.play(position, move, Packed.STANDARD_CLOCK);
            matchup = matchup.opposite();
        }
        boolean decisive = Packed.clock(position) > 0;
        double value = decisive ? -1 : 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            // What follows a random move says nothing about the position before it.
            value = step.playedBest() ? (1 - LAMBDA) * step.value() - LAMBDA * DISCOUNT * value : step.value();
            samples.add(step.position(), step.matchup(), value);
        }
        return decisive;
    }

    private static double valueOf(int score) {
        return Scores.isProven(score)
                ? Integer.signum(score) * Math.pow(DISCOUNT, Scores.movesToEnd(score))
                : DISCOUNT * Model.valueOf((double) score / Network.SCALE);
    }
}
