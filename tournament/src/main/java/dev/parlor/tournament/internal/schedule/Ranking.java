package dev.parlor.tournament.internal.schedule;

import dev.parlor.tournament.internal.definition.Format;
import dev.parlor.tournament.internal.definition.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts a tournament's agents in their final order, or their order so far. */
public final class Ranking {
    /** An agent's place, from 1. Agents that only a lot could part share one. */
    public record Place(int rank, int agent) {}

    private Ranking() {}

    public static List<Place> of(Plan plan, Schedule schedule) {
        List<Integer> all = Pairings.everyone(plan);
        Comparator<Integer> order = schedule.overall().byMerit(all);
        if (eliminates(plan)) {
            order = byProgress(plan, schedule).thenComparing(order);
        }
        List<Place> places = new ArrayList<>();
        for (int agent : all.stream().sorted(order).toList()) {
            Place above = places.isEmpty() ? null : places.get(places.size() - 1);
            places.add(new Place(
                    above != null && order.compare(above.agent(), agent) == 0 ? above.rank() : places.size() + 1,
                    agent));
        }
        return places;
    }

    /** Whether agents drop out on the way, so that getting far counts for more than points. */
    public static boolean eliminates(Plan plan) {
        return plan.format() == Format.KNOCKOUT || plan.format() == Format.GROUPS;
    }

    /** By the last round reached, and then by the place in that round's group. The final ranks above the game for third place. */
    private static Comparator<Integer> byProgress(Plan plan, Schedule schedule) {
        int[] reached = new int[plan.agents()];
        int[] place = new int[plan.agents()];
        List<Stage> stages = schedule.stages();
        for (int round = 0; round < stages.size(); round++) {
            boolean isFinals = stages.get(round).round().name().equals(GroupsToFinal.FINALS);
            int ahead = 0;
            for (List<Integer> group : stages.get(round).rankedGroups()) {
                for (int agent : group) {
                    reached[agent] = round;
                    place[agent] = ahead + group.indexOf(agent);
                }
                ahead += isFinals ? group.size() : 0;
            }
        }
        return Comparator.comparingInt((Integer agent) -> -reached[agent]).thenComparingInt(agent -> place[agent]);
    }
}
