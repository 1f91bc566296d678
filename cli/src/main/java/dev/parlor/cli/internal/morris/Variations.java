package dev.parlor.cli.internal.morris;

import dev.parlor.morris.Move;
import dev.parlor.morris.internal.coach.Analysis.Variation;
import dev.parlor.morris.internal.coach.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** How both kinds of analysis show a line. */
final class Variations {
    private Variations() {}

    static String text(Variation line, int mostMoves) {
        String moves =
                line.moves().stream().limit(mostMoves).map(Move::toString).collect(Collectors.joining(", "));
        return line.moves().size() > mostMoves ? moves + ", ..." : moves;
    }

    static Map<String, Object> json(Variation line) {
        Verdict verdict = line.verdict();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", line.firstMove().toString());
        fields.put("score", Math.round(1000 * verdict.score()) / 1000.0);
        verdict.proven().ifPresent(result -> fields.put("proven", result));
        verdict.movesToEnd().ifPresent(moves -> fields.put("moves_to_end", moves));
        fields.put("line", line.moves().stream().map(Move::toString).toList());
        return fields;
    }
}
