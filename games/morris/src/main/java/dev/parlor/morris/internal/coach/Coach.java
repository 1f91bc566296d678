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
import dev.parlor.morris.internal.search.SolvedMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Explains positions whose game is not over, exactly where the tables have them. */
public final class Coach {
    private static final SearchLimits ONE_PROBE = SearchLimits.NONE.withDepth(1);

    private final Settings settings;
    private final Engine engine;

    public Coach(Settings settings) {
        this.settings = settings;
        engine = new Engine(settings);
    }

    /** Of moves that are mirror images of each other, only one is listed. */
    public Analysis analyse(Position position, SearchLimits limits) {
        int[] moves = packed(position.legalMoves());
        return SolvedMoves.of(settings, Packing.pack(position), moves)
                .map(solved -> analyse(position, solved, limits))
                .orElseGet(() -> search(position, moves, limits));
    }

    public Judgement judge(Position position, Move played, SearchLimits limits) {
        return SolvedMoves.of(settings, Packing.pack(position), packed(position.legalMoves()))
                .map(solved -> judge(position, played, solved, limits))
                .orElseGet(() -> estimate(position, played, limits));
    }

    /** The tables put the moves in order of their results. A search is needed only to rank the drawn ones. */
    private Analysis analyse(Position position, SolvedMoves solved, SearchLimits limits) {
        List<Variation> lines = new ArrayList<>();
        int depth = 0;
        long nodes = 0;
        for (int result = solved.result(); result >= SolvedMoves.LOSS && lines.size() < limits.lines(); result--) {
            if (solved.with(result).length > 0) {
                Analysis some = search(
                        position,
                        solved.with(result),
                        (result == SolvedMoves.DRAW ? limits : ONE_PROBE).withLines(limits.lines() - lines.size()));
                lines.addAll(some.lines());
                depth = Math.max(depth, some.depth());
                nodes += some.nodes();
            }
        }
        return new Analysis(lines, depth, nodes);
    }

    private Judgement judge(Position position, Move played, SolvedMoves solved, SearchLimits limits) {
        List<Move> held = Arrays.stream(solved.holding())
                .mapToObj(move -> Packing.unpack(move, position.turn()))
                .toList();
        Variation own =
                search(position, packed(List.of(played)), ONE_PROBE).lines().get(0);
        Variation best = held.contains(played)
                ? own
                : analyse(position, solved, limits).lines().get(0);
        return new Judgement(
                own,
                best,
                Stream.concat(Stream.of(best.firstMove()), held.stream())
                        .distinct()
                        .toList());
    }

    private Judgement estimate(Position position, Move played, SearchLimits limits) {
        Variation best =
                search(position, packed(position.legalMoves()), limits).lines().get(0);
        if (best.firstMove().equals(played)) {
            return new Judgement(best, best, List.of());
        }
        // Scores from different depths cannot be compared, so the two moves are searched again side by side.
        List<Variation> both = search(position, packed(List.of(played, best.firstMove())), limits.withLines(2))
                .lines();
        Variation ofPlayed = both.get(0).firstMove().equals(played) ? both.get(0) : both.get(1);
        return new Judgement(ofPlayed, both.get(0), List.of());
    }

    private Analysis search(Position position, int[] choices, SearchLimits limits) {
        long packed = Packing.pack(position);
        SearchResult result = engine.search(packed, choices, limits);
        List<Variation> lines = result.lines().stream()
                .map(line -> new Variation(verdict(packed, line), moves(line, position.turn())))
                .toList();
        return new Analysis(lines, result.depth(), result.nodes());
    }

    /** The search ranks drawn moves by their chances, so it is the rules and the tables that say which are drawn. */
    private MoveValue verdict(long position, ScoredLine line) {
        long next = Packed.play(position, line.firstMove(), settings.fullClock());
        boolean drawn = SolvedMoves.resultOf(settings.oracle(), next) == SolvedMoves.DRAW;
        return drawn ? MoveValue.PROVEN_DRAW : MoveValue.of(line.score());
    }

    private static int[] packed(List<Move> moves) {
        return moves.stream().mapToInt(Packing::pack).toArray();
    }

    private static List<Move> moves(ScoredLine line, Colour first) {
        List<Move> moves = new ArrayList<>();
        for (int move : line.moves()) {
            moves.add(Packing.unpack(move, moves.size() % 2 == 0 ? first : first.opponent()));
        }
        return moves;
    }
}
