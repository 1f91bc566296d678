package dev.parlor.morris.internal.eval;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;

/**
 * The evaluation that most programs have. With a deep search it sees every short trap, but not a slow squeeze.
 *
 * @param slide the worth of a slide that a side could make
 * @param threat the worth of a point on which it could close a mill
 */
public record Counting(int slide, int threat) implements Evaluation {
    private static final int STONE = SCALE;

    @Override
    public int evaluate(long position, Matchup matchup, int[] rows) {
        long empty = Packed.empty(position);
        int stones = Packed.ownTotal(position) - Packed.otherTotal(position);
        int slides = Points.slides(Packed.own(position), empty) - Points.slides(Packed.other(position), empty);
        int threats = Long.bitCount(Packed.ownMillPoints(position)) - Long.bitCount(Packed.otherMillPoints(position));
        return Estimate.of(STONE * stones + slide * slides + threat * threats, 0, 0);
    }
}
