package dev.parlor.morris.internal.player;

import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.endgame.Tablebase;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.ScoredLine;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.SearchResult;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in {@code @champion}: the engine, with a clock to keep and some variety in its openings. */
public final class Champion implements Bot {
    public static final int MAX_THREADS = 256;
    public static final BuiltIn BUILT_IN = new BuiltIn(
            "champion",
            "The engine. level=1 is a beginner, and level=8, the default, is full strength.",
            List.of("level", "movetime", "nodes", "threads", "hash", "tables"),
            Champion::new);

    private static final int DEFAULT_MOVE_MILLIS = 4_400;
    public static final int MAX_MOVE_MILLIS = 86_400_000;
    private static final int MAX_HASH_MEBIBYTES = 4096;

    /** Kept back from the clock, besides a tenth of it, for a busy machine and for the way to the referee. */
    private static final Duration SAFETY_MARGIN = Duration.ofMillis(30);

    // While the board holds this few stones, it picks by chance among the best few moves, if they are close.
    private static final int OPENING_STONES = 3;
    private static final int OPENING_LINES = 3;
    private static final int OPENING_MARGIN = 12;

    private final Chance chance;
    private final PracticeLevel level;
    private final SearchLimits limits;
    private final Duration moveTime;
    private final int threads;
    private final int tableKilobytes;
    private final boolean usesTables;
    private @Nullable Engine engine;
    private @Nullable Pitfalls pitfalls;

    private Champion(BotSettings settings, Chance chance) {
        this.chance = chance;
        level = PracticeLevel.of(settings.number("level", 1, PracticeLevel.TOP).orElse(PracticeLevel.TOP));
        limits = settings.number("nodes", 1, Integer.MAX_VALUE)
                .map(nodes -> level.limits().withNodes(nodes))
                .orElse(level.limits());
        moveTime = Duration.ofMillis(
                settings.number("movetime", 1, MAX_MOVE_MILLIS).orElse(DEFAULT_MOVE_MILLIS));
        usesTables = settings.number("tables", 0, 1).orElse(level.isTop() ? 1 : 0) == 1;
        threads = settings.number("threads", 1, MAX_THREADS).orElse(1);
        tableKilobytes = settings.number("hash", 1, maxHashMebibytes())
                .map(mebibytes -> 1024 * mebibytes)
                .orElse(Settings.tableKilobytesFor(threads * Math.min(limits.nodes(), 4_000 * moveTime.toMillis())));
    }

    @Override
    public String choose(View view, Duration limit) {
        long started = System.nanoTime();
        Position position = MorrisBoard.positionOf(view);
        // The search prefers the first of equal moves, so shuffling them varies its games at no cost.
        List<Move> moves = chance.shuffled(position.legalMoves());
        if (moves.size() == 1 || chance.below(100) < level.slipPercent()) {
            return moves.get(0).toString();
        }
        Engine ready = engine(position);
        long packed = Packing.pack(position);
        boolean opening = Points.COUNT - Long.bitCount(Packed.empty(packed)) <= OPENING_STONES;
        int[] all = moves.stream().mapToInt(Packing::pack).toArray();
        int[] choices = usesTables
                ? SolvedMoves.of(ready.settings(), packed, all)
                        .map(SolvedMoves::holding)
                        .orElse(all)
                : all;
        Duration time = timeToSpend(moveTime, limit);
        Pitfalls finder = level.isTop() && Pitfalls.fitInto(limits.withTime(time)) ? pitfalls(ready) : null;
        SearchLimits effort =
                limits.withTime(time.minusNanos(System.nanoTime() - started)).withLines(opening ? OPENING_LINES : 1);
        SearchResult result =
                finder == null ? ready.search(packed, choices, effort) : finder.search(ready, packed, choices, effort);
        List<ScoredLine> close = result.lines().stream()
                .filter(line -> line.score() >= result.best().score() - OPENING_MARGIN)
                .toList();
        return Packing.unpack(chance.pick(close).firstMove(), position.turn()).toString();
    }

    @Override
    public void close() {
        engine = null;
        pitfalls = null;
    }

    /** The time for a move, cut to what is safe under the referee's limit. */
    static Duration timeToSpend(Duration moveTime, Duration limit) {
        return Collections.min(
                List.of(moveTime, limit.minus(limit.dividedBy(10)).minus(SAFETY_MARGIN)));
    }

    private Engine engine(Position position) {
        if (engine == null) {
            engine = new Engine(Settings.of(level.evaluation())
                    .withMatchup(Matchup.FAVOURITE)
                    .withDrawAfter(position.drawAfter())
                    .withOracle(usesTables ? Tablebase.installed() : Oracle.NONE)
                    .withThreads(threads)
                    .withTableKilobytes(tableKilobytes));
        }
        return engine;
    }

    private Pitfalls pitfalls(Engine ready) {
        if (pitfalls == null) {
            pitfalls = new Pitfalls(ready.settings());
        }
        return pitfalls;
    }

    /** Two champions in one game have to fit into the heap together. */
    private static int maxHashMebibytes() {
        return (int) Math.min(MAX_HASH_MEBIBYTES, (Runtime.getRuntime().maxMemory() / 3) >> 20);
    }
}
