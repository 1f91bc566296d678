package dev.parlor.morris.internal.coach;

import dev.parlor.morris.internal.coach.Analysis.Variation;
import java.util.Optional;

/** A move that was played, beside the best that the engine found. They may be the same. */
public record Judgement(Variation played, Variation best) {
    private static final double INACCURACY = 0.07;
    private static final double MISTAKE = 0.15;
    private static final double BLUNDER = 0.30;

    /** {@code inaccuracy}, {@code mistake} or {@code blunder}, by the share of the point that the move gave away. */
    public Optional<String> mark() {
        double cost = best.verdict().score() - played.verdict().score();
        if (cost < INACCURACY) {
            return Optional.empty();
        }
        return Optional.of(cost >= BLUNDER ? "blunder" : cost >= MISTAKE ? "mistake" : "inaccuracy");
    }
}
