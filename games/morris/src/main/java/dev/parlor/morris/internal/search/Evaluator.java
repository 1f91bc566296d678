package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Features;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Stance;

/** One thread's use of the network: it knows which side's stance applies at each distance from the root. */
final class Evaluator {
    private final Network network;
    private final Stance[] stances;
    private final int[] rows = new int[Features.ACTIVE];

    Evaluator(Network network, Stance rootStance) {
        this.network = network;
        this.stances = new Stance[] {rootStance, rootStance.opposite()};
    }

    /** The network's score of a game that is not over. */
    int estimate(long position, int ply) {
        int score = network.evaluate(position, stances[ply & 1], rows);
        return Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, score));
    }

    /** The score of any position, without looking ahead. */
    int judge(long position, int ply) {
        if (Packed.clock(position) == 0) {
            return Scores.DRAW;
        }
        return Packed.isLost(position) ? ply - Scores.WIN : estimate(position, ply);
    }

    /** The table key. Under uneven stances, the same stones are worth more with the favourite to move. */
    long key(long position, int ply) {
        return stances[ply & 1] == Stance.UNDERDOG ? position | Long.MIN_VALUE : position;
    }
}
