package dev.parlor.morris.internal.coach;

import dev.parlor.internal.Faults;
import dev.parlor.morris.Move;
import dev.parlor.morris.internal.coach.Analysis.Variation;
import java.util.List;
import java.util.Optional;

/**
 * A move that was played, beside the best that the engine found. They may be the same.
 *
 * @param held all the moves that keep the position's result, the best first, if the tables say which those are, and otherwise none
 */
public record Judgement(Variation played, Variation best, List<Move> held) {

    /** Such as "turned a draw into a loss", if the tables show that. */
    public Optional<String> change() {
        return held.isEmpty() || held.contains(played.firstMove())
                ? Optional.empty()
                : Optional.of("turned a " + best.verdict().proven().orElseThrow() + " into a "
                        + played.verdict().proven().orElseThrow());
    }

    /** {@code inaccuracy}, {@code mistake} or {@code blunder}, by the share of the point that the move gave away. */
    public Optional<String> mark() {
        return Faults.costing(best.verdict().score() - played.verdict().score());
    }
}
