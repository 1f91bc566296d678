package dev.parlor.morris.internal.coach;

import dev.parlor.morris.Colour;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.coach.Analysis.Variation;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.ScoredLine;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.SearchResult;
import dev.parlor.morris.internal.search.Settings;
import java.util.ArrayList;
import java.util.List;

/** Explains positions whose game is not over. */
public final class Coach {
    private final Settings settings;
    private final Engine engine;

    public Coach(Settings settings) {
        this.settings = settings;
        engine = new Engine(settings);
    }

    /** Of moves that are mirror images of each other, only one is listed. */
    public Analysis analyse(Position position, SearchLimits limits) {
        return analyse(position, position.legalMoves(), limits);
    }

    public Judgement judge(Position position, Move played, SearchLimits limits) {
        Variation best = analyse(position, limits).lines().get(0);
        if (best.firstMove().equals(played)) {
            return new Judgement(best, best);
        }
        // Scores from different depths cannot be compared, so the two moves are searched again side by side.
        List<Variation> both = analyse(position, List.of(played, best.firstMove()), limits.withLines(2))
                .lines();
        Variation ofPlayed = both.get(0).firstMove().equals(played) ? both.get(0) : both.get(1);
        return new Judgement(ofPlayed, both.get(0));
    }

    private Analysis analyse(Position position, List<Move> choices, SearchLimits limits) {
        long packed = Packing.pack(position);
        SearchResult result =
                engine.search(packed, choices.stream().mapToInt(Packing::pack).toArray(), limits);
        List<Variation> lines = result.lines().stream()
                .map(line -> new Variation(verdict(packed, line), moves(line, position.turn())))
                .toList();
        return new Analysis(lines, result.depth(), result.nodes());
    }

    /** The search ranks drawn moves by their chances, so it is the rules and the tables that say which are drawn. */
    private MoveValue verdict(long position, ScoredLine line) {
        long next = Packed.play(position, line.firstMove(), settings.fullClock());
        boolean drawn = Packed.clock(next) == 0
                || (!Packed.isLost(next) && settings.oracle().probe(next) == 0);
        return drawn ? MoveValue.PROVEN_DRAW : MoveValue.of(line.score());
    }

    private static List<Move> moves(ScoredLine line, Colour first) {
        List<Move> moves = new ArrayList<>();
        for (int move : line.moves()) {
            moves.add(Packing.unpack(move, moves.size() % 2 == 0 ? first : first.opponent()));
        }
        return moves;
    }
}
