package dev.parlor.morris.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.parlor.morris.Colour;
import dev.parlor.morris.Conformance;
import dev.parlor.morris.Position;
import dev.parlor.morris.Positions;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Symmetry;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.player.Benchmark;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class EngineTest {
    private static final Settings SMALL = Settings.of(Network.shipped()).withTableKilobytes(256);

    /** A change that is meant to alter no decision must keep this number. Any other states its errors on an exam. */
    @Test
    void theSearchHasItsSignature() {
        assertThat(new Benchmark(1).run(8)).isEqualTo(12894L);
    }

    /** Marks are given for beating levels 1 to 7, so this number stays. */
    @Test
    void thePracticeLevelsSearchAsReleased() {
        Engine engine = new Engine(Settings.of(PracticeNetwork.INSTANCE));
        assertThat(Benchmark.POSITIONS.stream()
                        .map(text -> Packing.pack(Position.parse(text)))
                        .mapToLong(position -> engine.search(position, SearchLimits.NONE.withDepth(8))
                                .nodes())
                        .sum())
                .isEqualTo(67546L);
    }

    @Test
    void aBlockadeWinsOnlyIfItComesBeforeTheDraw() {
        Engine engine = new Engine(SMALL);
        ScoredLine inTime =
                engine.search(blockadeInOne(18), SearchLimits.NONE.withDepth(4)).best();
        assertThat(Packing.unpack(inTime.firstMove(), Colour.BLUE)).hasToString("d2 d1 r0");
        assertThat(Scores.movesToEnd(inTime.score())).isEqualTo(1);
        assertThat(engine.search(blockadeInOne(19), SearchLimits.NONE.withDepth(4))
                        .best()
                        .score())
                .isZero();
    }

    @Test
    void aBonusDecidesBetweenSoundMovesButNeverOutweighsAProof() {
        SearchLimits limits = SearchLimits.NONE.withDepth(5);
        int[] firstMoves = Symmetry.distinctMoves(Packed.START, MoveGenerator.legalMoves(Packed.START));
        for (int rewarded : firstMoves) {
            SearchResult result =
                    new Engine(SMALL).search(Packed.START, firstMoves, move -> move == rewarded ? 500 : 0, limits);
            assertThat(result.best().firstMove()).isEqualTo(rewarded);
        }

        long won = blockadeInOne(0);
        ScoredLine win = new Engine(SMALL).search(won, limits).best();
        SearchResult tempted = new Engine(SMALL)
                .search(won, MoveGenerator.legalMoves(won), move -> move == win.firstMove() ? 0 : 100_000, limits);
        assertThat(tempted.best()).isEqualTo(win);
    }

    @Test
    void linesComeBestFirstAndCanBePlayedOnAnyNumberOfThreads() {
        Engine engine = new Engine(SMALL.withThreads(2));
        Conformance.livePositions().stream().limit(40).map(Packing::pack).forEach(root -> {
            SearchResult result =
                    engine.search(root, SearchLimits.NONE.withDepth(5).withLines(3));
            assertThat(result.lines()).extracting(line -> -line.score()).isSorted();
            assertThat(result.lines()).extracting(ScoredLine::firstMove).doesNotHaveDuplicates();
            for (ScoredLine line : result.lines()) {
                long position = root;
                for (int move : line.moves()) {
                    assertThat(MoveGenerator.legalMoves(position)).contains(move);
                    position = Packed.play(position, move, Packed.STANDARD_CLOCK);
                }
            }
        });
    }

    @Test
    void tablesThatCallACaptureADrawDoNotPutTheFavouriteOffIt() {
        long position = Packing.pack(Positions.of("a1 d1", "b2 f4", "b 8 8 4"));
        Settings favourite = SMALL.withMatchup(Matchup.FAVOURITE);
        SearchLimits limits = SearchLimits.NONE.withDepth(7);

        assertThat(new Engine(favourite.withOracle(any -> 0))
                        .search(position, limits)
                        .best())
                .isEqualTo(new Engine(favourite).search(position, limits).best());
    }

    @Test
    void anInterruptEndsASearchWithNoLimit() {
        Thread.currentThread().interrupt();
        SearchResult result = new Engine(SMALL).search(Packed.START, SearchLimits.NONE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(MoveGenerator.legalMoves(Packed.START))
                .contains(result.best().firstMove());
    }

    @Test
    void theSearchBelowTheRootAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Search search = new Search(SMALL, new TranspositionTable(256));
        search.search(Packed.START, 6, 0, -Scores.INFINITE, Scores.INFINITE);
        long before = threads.getCurrentThreadAllocatedBytes();
        search.search(Packed.START, 14, 0, -Scores.INFINITE, Scores.INFINITE);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_000);
        assertThat(search.nodes()).isGreaterThan(10_000);
    }

    private static long blockadeInOne(int quiet) {
        Position position = Positions.of("a4 d2 d7 g4", "a1 a7 g1 g7", "b 0 0 " + quiet);
        return Packing.pack(position);
    }
}
