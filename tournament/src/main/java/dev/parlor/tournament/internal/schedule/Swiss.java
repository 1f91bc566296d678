package dev.parlor.tournament.internal.schedule;

import dev.parlor.tournament.internal.definition.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Each round, agents with like scores meet, and not for a second time if that can be helped. */
record Swiss(Plan plan) implements Pairings {
    private static final int MOST_TRIES = 100_000;

    @Override
    public Optional<Round> next(List<Stage> played, Crosstable overall) {
        if (played.size() == plan.rounds() || plan.agents() < 2) {
            return Optional.empty();
        }
        List<Integer> ranked = new ArrayList<>(overall.ranked(Pairings.everyone(plan)));
        List<Integer> byes = new ArrayList<>();
        if (plan.seats() == 2 && ranked.size() % 2 == 1) {
            byes.add(lowestWithFewestByes(ranked, overall));
            ranked.removeAll(byes);
        }
        List<List<Integer>> tables = plan.seats() == 2 ? pairs(ranked, played, overall) : tables(ranked);
        String name = "Round " + (played.size() + 1);
        return Optional.of(new Round(name, List.of(new Round.Group(name, ranked, tables)), byes));
    }

    private static int lowestWithFewestByes(List<Integer> ranked, Crosstable overall) {
        return ranked.stream()
                .reduce((higher, lower) ->
                        overall.line(lower).byes() <= overall.line(higher).byes() ? lower : higher)
                .orElseThrow();
    }

    /** A bye would be worth several times an average result here, so built-ins fill the last table instead. */
    private List<List<Integer>> tables(List<Integer> ranked) {
        return IntStream.iterate(0, first -> first < ranked.size(), first -> first + plan.seats())
                .mapToObj(first -> Seatings.filled(ranked.subList(first, ranked.size()), plan.seats()))
                .toList();
    }

    private List<List<Integer>> pairs(List<Integer> ranked, List<Stage> played, Crosstable overall) {
        int[] timesFirst = new int[plan.agents()];
        played.forEach(stage -> stage.round().tables().forEach(table -> timesFirst[table.get(0)]++));
        int[] lead = plan.balancesColours() ? Colours.leads(plan, played) : new int[plan.agents()];
        // Among agents with equal points, one who is due the other colour comes first.
        IntFunction<Comparator<Integer>> preference = agent -> Comparator.comparingInt(
                        (Integer other) -> -overall.line(other).points())
                .thenComparing(other -> lead[agent] * lead[other] > 0);
        for (int meetings = 0; ; meetings++) {
            int allowed = meetings * plan.gamesPerMeeting();
            BiPredicate<Integer, Integer> isFresh = (one, other) -> overall.gamesBetween(one, other) <= allowed;
            // As in chess, two who have each had the same colour twice too often do not meet, if that can be helped.
            for (BiPredicate<Integer, Integer> mayMeet :
                    List.of(isFresh.and((one, other) -> lead[one] * lead[other] < 4), isFresh)) {
                Deque<List<Integer>> pairs = new ArrayDeque<>();
                if (pairUp(ranked, mayMeet, preference, pairs, new AtomicInteger())) {
                    return pairs.stream()
                            .map(pair -> timesFirst[pair.get(0)] > timesFirst[pair.get(1)]
                                    ? List.of(pair.get(1), pair.get(0))
                                    : pair)
                            .toList();
                }
            }
        }
    }

    /** Gives the leader the best opponent that still lets all the rest be paired. */
    private static boolean pairUp(
            List<Integer> waiting,
            BiPredicate<Integer, Integer> mayMeet,
            IntFunction<Comparator<Integer>> preference,
            Deque<List<Integer>> pairs,
            AtomicInteger tries) {
        if (waiting.isEmpty()) {
            return true;
        }
        int leader = waiting.get(0);
        for (int other :
                waiting.stream().skip(1).sorted(preference.apply(leader)).toList()) {
            if (tries.incrementAndGet() >= MOST_TRIES) {
                return false;
            }
            List<Integer> pair = List.of(leader, other);
            if (mayMeet.test(leader, other)
                    && pairUp(
                            waiting.stream()
                                    .filter(agent -> !pair.contains(agent))
                                    .toList(),
                            mayMeet,
                            preference,
                            pairs,
                            tries)) {
                pairs.addFirst(pair);
                return true;
            }
        }
        return false;
    }
}
