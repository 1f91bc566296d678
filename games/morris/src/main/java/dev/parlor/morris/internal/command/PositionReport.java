package dev.parlor.morris.internal.command;

import dev.parlor.game.Palette;
import dev.parlor.morris.Colour;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.coach.Analysis;
import dev.parlor.morris.internal.game.MorrisBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The analysis of one position, for people and for programs. */
record PositionReport(Position position, Analysis analysis) {
    private static final int MOVES_SHOWN = 8;

    record PositionJson(String position, int depth, long nodes, List<VariationReport> lines) {}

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
            text.add(String.format(
                    Locale.ROOT,
                    "%11s  %s",
                    line.verdict(),
                    VariationReport.of(line).text(MOVES_SHOWN)));
        }
        return text;
    }

    PositionJson json() {
        return new PositionJson(
                position.toString(),
                analysis.depth(),
                analysis.nodes(),
                analysis.lines().stream().map(VariationReport::of).toList());
    }
}
