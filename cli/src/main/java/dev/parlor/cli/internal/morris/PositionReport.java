package dev.parlor.cli.internal.morris;

import dev.parlor.game.Palette;
import dev.parlor.morris.Colour;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.coach.Analysis;
import dev.parlor.morris.internal.game.MorrisBoard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The analysis of one position, for people and for programs. */
record PositionReport(Position position, Analysis analysis) {
    private static final int MOVES_SHOWN = 8;

    List<String> text(Palette palette) {
        List<String> names = List.of(Colour.BLUE.toString(), Colour.ORANGE.toString());
        List<String> text = new ArrayList<>(new MorrisBoard(position).picture(names, "", palette));
        text.add("");
        text.add(String.format(
                Locale.ROOT,
                "Best for %s, at depth %d (%,d nodes):",
                position.turn(),
                analysis.depth(),
                analysis.nodes()));
        for (Analysis.Variation line : analysis.lines()) {
            text.add(String.format(Locale.ROOT, "%11s  %s", line.verdict(), Variations.text(line, MOVES_SHOWN)));
        }
        return text;
    }

    Map<String, Object> json() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("position", position.toString());
        fields.put("depth", analysis.depth());
        fields.put("nodes", analysis.nodes());
        fields.put("lines", analysis.lines().stream().map(Variations::json).toList());
        return fields;
    }
}
