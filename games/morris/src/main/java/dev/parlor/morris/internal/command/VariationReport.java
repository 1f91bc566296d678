package dev.parlor.morris.internal.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parlor.morris.Move;
import dev.parlor.morris.internal.coach.Analysis.Variation;
import dev.parlor.morris.internal.coach.MoveValue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** A line of play that the engine found, as JSON holds it. */
@JsonInclude(JsonInclude.Include.NON_ABSENT)
record VariationReport(String move, double score, Optional<String> proven, OptionalInt movesToEnd, List<String> line) {
    static VariationReport of(Variation line) {
        MoveValue verdict = line.verdict();
        return new VariationReport(
                line.firstMove().toString(),
                Math.round(1000 * verdict.score()) / 1000.0,
                verdict.proven(),
                verdict.movesToEnd(),
                line.moves().stream().map(Move::toString).toList());
    }

    /** The start of the line, for people. */
    String text(int mostMoves) {
        String moves = line.stream().limit(mostMoves).collect(Collectors.joining(", "));
        return line.size() > mostMoves ? moves + ", ..." : moves;
    }
}
