package dev.parlor.tournament.internal.schedule;

import java.util.List;
import java.util.stream.IntStream;

/** A round with its results so far. */
public record Stage(Round round, Crosstable results) {
    /** Each group's members, best first. */
    public List<List<Integer>> rankedGroups() {
        return round.groups().stream()
                .map(group -> results.ranked(group.members()))
                .toList();
    }

    /** The agents that finished in the top places of their groups: all the winners, then all the runners-up. */
    List<Integer> qualifiers(int perGroup) {
        List<List<Integer>> groups = rankedGroups();
        return IntStream.range(0, perGroup)
                .boxed()
                .flatMap(place ->
                        groups.stream().filter(group -> place < group.size()).map(group -> group.get(place)))
                .toList();
    }
}
