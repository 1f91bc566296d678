package dev.parlor.morris.internal.search;

import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Moves;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the best moves of packed positions, one search at a time.
 *
 * <p>With several threads, each searches the whole tree and they share only the table ("lazy SMP"). They soon drift
 * apart, and each finds much of its work already done by the others.
 */
public final class Engine {
    /** Kept from move to move, because starting a thread takes a noticeable share of a short search. */
    private static final Executor HELPERS = Executors.newCachedThreadPool(Engine::helperThread);

    private final Settings settings;
    private final TranspositionTable table;
    private final List<Search> searches;

    public Engine(Settings settings) {
        this.settings = settings;
        table = new TranspositionTable(settings.tableKilobytes());
        searches = Stream.generate(() -> new Search(settings, table))
                .limit(settings.threads())
                .toList();
    }

    public Settings settings() {
        return settings;
    }

    /** Searches a position whose game is not over. */
    public SearchResult search(long position, SearchLimits limits) {
        return search(position, MoveGenerator.legalMoves(position), limits);
    }

    /** Searches some of the legal moves; of equal ones it prefers the first. An interrupt ends the search early. */
    public SearchResult search(long position, int[] choices, SearchLimits limits) {
        return search(position, choices, move -> 0, limits);
    }

    /** Adds a bonus to the score of each choice, unless that is proven. */
    public SearchResult search(long position, int[] choices, IntUnaryOperator bonuses, SearchLimits limits) {
        Budget budget = new Budget(limits);
        // Mirror images of the best move would crowd out the other lines.
        int[] moves = Symmetry.distinctMoves(position, choices);
        table.startSearch();
        List<RootSearch> roots = new ArrayList<>();
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (Search search : searches) {
            roots.add(new RootSearch(search, settings, position, moves, bonuses));
        }
        for (int i = 1; i < roots.size(); i++) {
            RootSearch helper = roots.get(i);
            int firstDepth = 1 + i % 2;
            helpers.add(CompletableFuture.runAsync(() -> helper.run(budget, firstDepth), HELPERS));
        }
        try {
            roots.get(0).run(budget, 1);
        } finally {
            budget.cancel();
            helpers.forEach(CompletableFuture::join);
        }
        return result(position, roots, limits.lines());
    }

    private SearchResult result(long position, List<RootSearch> roots, int wanted) {
        RootSearch deepest = roots.get(0);
        long nodes = 0;
        for (int i = 0; i < roots.size(); i++) {
            nodes += searches.get(i).nodes();
            if (roots.get(i).finishedDepth() > deepest.finishedDepth()) {
                deepest = roots.get(i);
            }
        }
        List<ScoredLine> lines = new ArrayList<>();
        for (RootSearch.Candidate candidate : deepest.candidates()) {
            if (lines.size() < wanted) {
                lines.add(new ScoredLine(
                        candidate.score(), expectedPlay(position, candidate.move(), deepest.finishedDepth())));
            }
        }
        return new SearchResult(lines, deepest.finishedDepth(), nodes);
    }

    /** Follows the table's best moves from the root. */
    private List<Integer> expectedPlay(long root, int firstMove, int depth) {
        List<Integer> moves = new ArrayList<>();
        long position = root;
        int move = firstMove;
        do {
            moves.add(move);
            position = Packed.play(position, move, settings.fullClock());
            move = TranspositionTable.move(
                    table.probe(searches.get(0).evaluator().key(position, moves.size())));
        } while (move != Moves.NONE && moves.size() < depth && !Packed.isOver(position));
        return moves;
    }

    private static Thread helperThread(Runnable task) {
        Thread thread = new Thread(task, "morris-search");
        thread.setDaemon(true);
        return thread;
    }
}
