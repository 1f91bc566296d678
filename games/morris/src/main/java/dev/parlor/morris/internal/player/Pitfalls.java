package dev.parlor.morris.internal.player;

import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.eval.Counting;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Oracle;
import dev.parlor.morris.internal.search.ScoredLine;
import dev.parlor.morris.internal.search.Scores;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.SearchResult;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the moves after which imperfect players go wrong. A search expects the best answer to every move, so it cannot
 * tell. This lets a few such players answer each good move, and judges what they play.
 */
final class Pitfalls {
    private static final SearchLimits SURVEY =
            SearchLimits.NONE.withNodes(30_000).withLines(8);

    private static final SearchLimits JUDGEMENT = SearchLimits.NONE.withNodes(2_000);

    /** What an answer that gives away the game counts for, as a score. No answer counts for more. */
    private static final int WORST_ANSWER = 1_000;

    /** The share of what the answers give away that goes to the move. With more, it would gamble on unsound ones. */
    private static final double TRUST = 0.5;

    /** From this score on, the game is won without the opponent's help. */
    private static final int WINNING = 1_300;

    private static final Duration LEAST_TIME = Duration.ofMillis(150);
    private static final long LEAST_NODES = 300_000;
    private static final int JUDGES_TABLE_KILOBYTES = 512;

    private final Oracle tables;
    private final int fullClock;
    private final Engine judge;
    private final List<Contestant> opponents;

    /** A move with its score, the position that it leads to, and the tables' result for the opponent there. */
    private record Candidate(int move, int score, long next, int result) {}

    /** The settings are those of the player. If they have tables, those say which answers give away the result. */
    Pitfalls(Settings settings) {
        tables = settings.oracle();
        fullClock = settings.fullClock();
        judge = new Engine(settings.withOracle(Oracle.NONE).withThreads(1).withTableKilobytes(JUDGES_TABLE_KILOBYTES));
        // Weaker players go wrong anyway, and traps for them would cost the pressure that stronger ones yield to.
        opponents = List.of(
                opponent(Settings.of(new Counting(5, 0)), 40_000),
                opponent(Settings.of(PracticeNetwork.INSTANCE).withMatchup(Matchup.FAVOURITE), 15_000),
                opponent(Settings.of(new Counting(25, 20)), 40_000));
    }

    /** A shorter search needs all of its effort to stay sound. */
    static boolean fitInto(SearchLimits limits) {
        return limits.nanos() >= LEAST_TIME.toNanos() && limits.nodes() >= LEAST_NODES;
    }

    /** Gives half of the time to the bonuses. The engine's search with them checks a trap like any other move. */
    SearchResult search(Engine engine, long position, int[] moves, SearchLimits limits) {
        long started = System.nanoTime();
        Duration time = Duration.ofNanos(limits.nanos());
        Map<Integer, Integer> bonuses = bonuses(position, moves, time.dividedBy(2));
        Duration left = time.minusNanos(System.nanoTime() - started);
        return engine.search(position, moves, move -> bonuses.getOrDefault(move, 0), limits.withTime(left));
    }

    /** What to add to the scores of some of the moves. Once the time is up, it asks for no further answer. */
    Map<Integer, Integer> bonuses(long position, int[] moves, Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        List<Candidate> candidates = candidates(position, moves, time);
        Map<Integer, Integer> bonuses = new HashMap<>();
        for (Contestant opponent : opponents) {
            for (Candidate candidate : candidates) {
                if (deadline - System.nanoTime() > 0 && !Packed.isOver(candidate.next())) {
                    int gain = givenAway(candidate, opponent.choose(candidate.next()));
                    bonuses.merge(candidate.move(), (int) (TRUST * gain / opponents.size()), Integer::sum);
                }
            }
        }
        return bonuses;
    }

    /** The moves that a bonus could make the best. There are none if there is nothing to choose. */
    private List<Candidate> candidates(long position, int[] moves, Duration time) {
        List<ScoredLine> lines =
                judge.search(position, moves, SURVEY.withTime(time)).lines();
        int best = lines.get(0).score();
        List<ScoredLine> close = lines.stream()
                .filter(line -> !Scores.isProven(line.score()) && line.score() + TRUST * WORST_ANSWER > best)
                .toList();
        return best < WINNING && close.size() > 1
                ? close.stream().map(line -> candidate(position, line)).toList()
                : List.of();
    }

    private Candidate candidate(long position, ScoredLine line) {
        long next = Packed.play(position, line.firstMove(), fullClock);
        return new Candidate(line.firstMove(), line.score(), next, SolvedMoves.resultOf(tables, next));
    }

    /** By how much the opponent's answer leaves the player better off than it expected. */
    private int givenAway(Candidate candidate, int answer) {
        long answered = Packed.play(candidate.next(), answer, fullClock);
        int result = SolvedMoves.resultOf(tables, answered);
        if (candidate.result() != Oracle.UNKNOWN && result != Oracle.UNKNOWN && result > -candidate.result()) {
            return WORST_ANSWER;
        }
        if (Packed.isOver(answered)) {
            return 0;
        }
        int score = judge.search(answered, JUDGEMENT).best().score();
        return Math.max(0, Math.min(WORST_ANSWER, score - candidate.score()));
    }

    private Contestant opponent(Settings settings, long nodes) {
        return new Contestant(settings.withDrawAfter(fullClock), nodes);
    }
}
