package dev.parlor.bench.morris;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.player.Contestant;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Plays the favourite against imperfect opponents, with the tables as a judge. A move that gives away the draw is taken
 * back, so a game runs its full length and shows every place at which the opponent goes wrong.
 */
final class Rehearsal {
    private static final long FAVOURITES_NODES = 2_000;
    private static final int RANDOM_OPENING = 2;
    private static final int MOVES_PER_RANDOM_MOVE = 16;

    /** A position of a game, and whether the underdog's first choice there lost. */
    record Turn(long position, Matchup matchup, boolean isError) {}

    private final Solution solution;
    private final RandomGenerator random;
    private final Contestant favourite;
    private final List<Contestant> opponents;

    Rehearsal(Solution solution, Network network, RandomGenerator random) {
        this.solution = solution;
        this.random = random;
        favourite = new Contestant(network, Matchup.FAVOURITE, FAVOURITES_NODES);
        opponents = List.of(
                new Contestant(PracticeNetwork.INSTANCE, Matchup.EVEN, 2_000),
                new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 2_000),
                new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 4_000),
                new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 8_000),
                new Contestant(network, Matchup.EVEN, 400));
    }

    List<Turn> play() {
        Contestant opponent = opponents.get(random.nextInt(opponents.size()));
        Matchup matchup = random.nextBoolean() ? Matchup.FAVOURITE : Matchup.UNDERDOG;
        List<Turn> turns = new ArrayList<>();
        for (long position = solution.start(); !Packed.isOver(position); matchup = matchup.opposite()) {
            boolean isFavourite = matchup == Matchup.FAVOURITE;
            Contestant mover = isFavourite ? favourite : opponent;
            boolean explores =
                    turns.size() < RANDOM_OPENING || (isFavourite && random.nextInt(MOVES_PER_RANDOM_MOVE) == 0);
            int[] moves = MoveGenerator.legalMoves(position);
            int move = explores ? moves[random.nextInt(moves.length)] : mover.choose(position, moves);
            boolean loses = solution.result(position, move) == SolvedMoves.LOSS;
            if (loses) {
                move = mover.choose(position, solution.moves(position).holding());
            }
            turns.add(new Turn(position, matchup, loses && !explores && !isFavourite));
            position = Packed.play(position, move, Packed.STANDARD_CLOCK);
        }
        return turns;
    }
}
