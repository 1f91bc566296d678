package dev.parlor.morris.internal.player;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.eval.Evaluation;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;

/** The engine with a fixed number of nodes for each move, which makes it a quick and imperfect player. */
public record Contestant(Engine engine, long nodes) {
    public Contestant(Settings settings, long nodes) {
        this(new Engine(settings.withTableKilobytes(Settings.tableKilobytesFor(nodes))), nodes);
    }

    public Contestant(Evaluation evaluation, Matchup matchup, long nodes) {
        this(Settings.of(evaluation).withMatchup(matchup), nodes);
    }

    public int choose(long position) {
        return choose(position, MoveGenerator.legalMoves(position));
    }

    public int choose(long position, int[] moves) {
        return engine.search(position, moves, SearchLimits.NONE.withNodes(nodes))
                .best()
                .firstMove();
    }
}
