package dev.parlor.tournament.internal.schedule;

import java.util.List;

/**
 * Games that can be played at once, because none of them depends on another's result.
 *
 * @param byes the agents that sit this round out, and are given its points
 */
public record Round(String name, List<Group> groups, List<Integer> byes) {

    /**
     * Agents that are ranked among themselves in this round.
     *
     * @param tables each lists agents that play a set of games together
     */
    public record Group(String name, List<Integer> members, List<List<Integer>> tables) {
        static Group allPlayAll(String name, List<Integer> members, int seats) {
            return new Group(name, members, Seatings.allPlayAll(members, seats));
        }
    }

    static Round of(Group group) {
        return new Round(group.name(), List.of(group), List.of());
    }

    List<List<Integer>> tables() {
        return groups.stream().flatMap(group -> group.tables().stream()).toList();
    }
}
