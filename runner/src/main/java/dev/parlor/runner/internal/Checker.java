package dev.parlor.runner.internal;

import dev.parlor.game.Bot;
import dev.parlor.game.Chance;
import dev.parlor.game.Drill;
import dev.parlor.game.Game;
import dev.parlor.referee.internal.Cores;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Shutdown;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.runner.internal.check.Diagnosis;
import dev.parlor.runner.internal.check.Observation;
import dev.parlor.runner.internal.check.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Tries a program in each seat, with a late first line, and in each of its game's drills. */
public final class Checker {
    private static final Duration LATE = Duration.ofMillis(2500);

    /** A rule that was kept once may have been kept by luck. */
    private static final int MEETINGS_WANTED = 5;

    private static final int MOST_GAMES_A_DRILL = 12;

    private final Game game;
    private final PlayerSpec player;
    private final Program program;
    private final Cores cores;
    private final TimeControl clock;
    private final Chance chance;
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private final Map<String, Integer> meetings = new LinkedHashMap<>();
    private final List<String> passed = new ArrayList<>();
    private Duration slowest = Duration.ZERO;
    private int games;
    private boolean hasMoved;
    private boolean hasSeenAnEnd;

    /**
     * What a check found.
     *
     * @param passed what the program did right, in words
     * @param meetings how often it met each drill's situation
     */
    public record Report(
            int games, Duration slowest, List<String> passed, Map<String, Integer> meetings, List<Finding> findings) {
        public long faults() {
            return findings.stream().filter(Finding::isFault).count();
        }
    }

    public Checker(Game game, PlayerSpec player, Launcher launcher, Cores cores, TimeControl clock, Chance chance) {
        this.game = game;
        this.player = player.named("program");
        this.cores = cores;
        // Some editors set this, and it would hide a missing flush until the tournament.
        program = launcher.programOf(player).withholding(Set.of("PYTHONUNBUFFERED"));
        this.clock = clock;
        this.chance = chance;
        game.drills().forEach(drill -> meetings.put(drill.name(), 0));
    }

    /** Takes about the given time at most. {@code progress} is told what is being tried. */
    public Report run(Duration budget, Consumer<String> progress) throws InterruptedException {
        long deadline = System.nanoTime() + budget.toNanos();
        int seats = game.fewestPlayers();
        // Half the time is for the plain games, so that a slow program still gets to the drills.
        Duration share = budget.dividedBy(2L * (seats + 1));
        for (int seat = 0; seat < seats; seat++) {
            progress.accept("playing as " + game.seatNames().get(seat));
            if (play(seat, Map.of(), Bot::random, Duration.ZERO, System.nanoTime() + share.toNanos())
                    .forfeit()
                    .isEmpty()) {
                passed.add(playsAs(seat));
            }
        }
        // A program that never got a move in has shown all that it can.
        if (hasMoved) {
            progress.accept("sending the first line late");
            tryLateFirstLine(seats - 1);
            drill(deadline, progress);
        }
        if (hasSeenAnEnd && !findings.containsKey("exit")) {
            passed.add("exits when the game is over");
        }
        return new Report(games, slowest, List.copyOf(passed), meetings, List.copyOf(findings.values()));
    }

    /** Only a seat that works otherwise is tried, and only for one move, so that no other fault is laid to the delay. */
    private void tryLateFirstLine(int seat) throws InterruptedException {
        boolean worksOtherwise = passed.contains(playsAs(seat));
        if (worksOtherwise
                && play(seat, Map.of(), Bot::random, LATE, System.nanoTime())
                        .forfeit()
                        .isEmpty()) {
            passed.add("waits for a late first line");
        }
    }

    private String playsAs(int seat) {
        return "plays as " + game.seatNames().get(seat);
    }

    /** The drills take turns, so that one which cannot be reached does not use up the time of the others. */
    private void drill(long deadline, Consumer<String> progress) throws InterruptedException {
        for (int round = 0; round < MOST_GAMES_A_DRILL; round++) {
            for (Drill drill : game.drills()) {
                boolean isWanted = meetings.getOrDefault(drill.name(), 0) < MEETINGS_WANTED;
                if (isWanted
                        && System.nanoTime() - deadline < 0
                        && !findings.containsKey("timeout")
                        && !findings.containsKey("flush")) {
                    progress.accept("steering towards " + drill.name());
                    play(games % game.fewestPlayers(), drill.options(), drill.partner(), Duration.ZERO, deadline);
                }
            }
        }
    }

    private Observation play(
            int seat, Map<String, String> options, Function<Chance, Bot> partner, Duration lateBy, long deadline)
            throws InterruptedException {
        // A program that is known not to exit is not waited for again.
        Program run = findings.containsKey("exit") ? program : program.exitingWithin(Trial.TIME_TO_EXIT);
        Observation seen = new Trial(game, player, clock, seat, options, partner, lateBy)
                .play(new Runner(unused -> run, cores), chance, () -> System.nanoTime() - deadline > 0);
        if ((Thread.interrupted() && !seen.isCutShort()) || Shutdown.isUnderWay()) {
            throw new InterruptedException("the check was interrupted");
        }
        games++;
        hasMoved |= seen.hasMoved();
        slowest = Collections.max(List.of(slowest, seen.slowest()));
        hasSeenAnEnd |= seen.forfeit().isEmpty();
        new Diagnosis(seen).findings().forEach(finding -> findings.putIfAbsent(finding.topic(), finding));
        for (Drill drill : game.drills()) {
            long met = seen.turns().stream()
                    .filter(turn -> drill.isMet().test(turn.view(), turn.answer()))
                    .count();
            meetings.merge(drill.name(), (int) met, Integer::sum);
        }
        return seen;
    }
}
