package dev.parlor.tournament.internal.schedule;

import dev.parlor.tournament.internal.Fixture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to put agents at tables. */
final class Seatings {
    /** Up to this many more agents than seats, every possible table is played. */
    private static final int MOST_SITTING_OUT = 2;

    private Seatings() {}

    /** Tables at which every two agents meet, and of which each agent has equally many. */
    static List<List<Integer>> allPlayAll(List<Integer> agents, int seats) {
        if (agents.size() < 2) {
            return List.of();
        }
        if (agents.size() <= seats) {
            return List.of(filled(agents, seats));
        }
        List<List<Integer>> places = seats == 2
                ? pairs(agents.size())
                : agents.size() - seats <= MOST_SITTING_OUT
                        ? subsets(agents.size(), seats)
                        : cyclic(agents.size(), seats);
        return places.stream()
                .map(table -> table.stream().map(agents::get).toList())
                .toList();
    }

    /** The first agent at every table, with each of the others equally often. */
    static List<List<Integer>> gauntlet(List<Integer> agents, int seats) {
        int others = agents.size() - 1;
        if (agents.size() <= seats) {
            return allPlayAll(agents, seats);
        }
        if (seats == 2) {
            return IntStream.rangeClosed(1, others)
                    .mapToObj(other -> other % 2 == 1
                            ? List.of(agents.get(0), agents.get(other))
                            : List.of(agents.get(other), agents.get(0)))
                    .toList();
        }
        return IntStream.range(0, others)
                .mapToObj(first -> IntStream.range(0, seats)
                        .mapToObj(seat -> agents.get(seat == 0 ? 0 : 1 + (first + seat - 1) % others))
                        .toList())
                .toList();
    }

    static List<Integer> filled(List<Integer> agents, int seats) {
        return Stream.concat(agents.stream(), Stream.generate(() -> Fixture.FILLER))
                .limit(seats)
                .toList();
    }

    /** Deals ranked agents into groups back and forth, so that the groups are about equally strong. */
    static List<List<Integer>> snake(List<Integer> ranked, int groupCount) {
        List<List<Integer>> groups =
                Stream.<List<Integer>>generate(ArrayList::new).limit(groupCount).toList();
        for (int place = 0; place < ranked.size(); place++) {
            int column = place % groupCount;
            groups.get(place / groupCount % 2 == 0 ? column : groupCount - 1 - column)
                    .add(ranked.get(place));
        }
        return groups;
    }

    /** By distance round a circle, so that all play early on, and all move first about equally often. */
    private static List<List<Integer>> pairs(int count) {
        List<List<Integer>> pairs = new ArrayList<>();
        for (int distance = 1; 2 * distance <= count; distance++) {
            for (int first = 0; first < (2 * distance == count ? distance : count); first++) {
                pairs.add(List.of(first, (first + distance) % count));
            }
        }
        return pairs;
    }

    private static List<List<Integer>> subsets(int count, int size) {
        return IntStream.range(0, 1 << count)
                .filter(set -> Integer.bitCount(set) == size)
                .mapToObj(set -> IntStream.range(0, count)
                        .filter(place -> (set >> place & 1) == 1)
                        .boxed()
                        .toList())
                .toList();
    }

    /**
     * A class would have tens of thousands of possible tables. So a few patterns are chosen that between them span
     * every distance round a circle of the agents, and each pattern is turned through the whole circle.
     */
    private static List<List<Integer>> cyclic(int count, int seats) {
        List<List<Integer>> tables = new ArrayList<>();
        Set<Integer> unmet = IntStream.rangeClosed(1, count / 2).boxed().collect(Collectors.toCollection(HashSet::new));
        while (!unmet.isEmpty()) {
            List<Integer> pattern = new ArrayList<>(List.of(0));
            while (pattern.size() < seats) {
                int best = IntStream.range(1, count)
                        .boxed()
                        .filter(place -> !pattern.contains(place))
                        .max(Comparator.comparingLong((Integer place) -> distances(pattern, place, count)
                                        .filter(unmet::contains)
                                        .count())
                                .thenComparing(Comparator.naturalOrder()))
                        .orElseThrow();
                distances(pattern, best, count).forEach(unmet::remove);
                pattern.add(best);
            }
            IntStream.range(0, count)
                    .forEach(turn -> tables.add(pattern.stream()
                            .map(place -> (place + turn) % count)
                            .toList()));
        }
        return tables;
    }

    private static Stream<Integer> distances(List<Integer> pattern, int place, int count) {
        return pattern.stream()
                .map(other -> Math.min(Math.abs(place - other), count - Math.abs(place - other)))
                .distinct();
    }
}
