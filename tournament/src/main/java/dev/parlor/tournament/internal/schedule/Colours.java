package dev.parlor.tournament.internal.schedule;

import static java.util.Objects.requireNonNull;

import dev.parlor.tournament.internal.definition.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Decides who moves first at each table of two, so that over the rounds everybody does so about half the time. */
final class Colours {
    private final int[] lead;
    private final List<List<Integer>> tables;

    private Colours(int[] lead, List<List<Integer>> tables) {
        this.lead = lead;
        this.tables = new ArrayList<>(tables);
    }

    /** For each agent, how many more times it has moved first than second. */
    static int[] leads(Plan plan, List<Stage> played) {
        int[] lead = new int[plan.agents()];
        played.forEach(stage -> stage.round().tables().forEach(table -> count(lead, table, 1)));
        return lead;
    }

    /** The same round, with the seats swapped wherever that evens the colours out. */
    static Round balanced(Round round, Plan plan, List<Stage> played) {
        int[] lead = leads(plan, played);
        List<Round.Group> groups = new ArrayList<>();
        for (Round.Group group : round.groups()) {
            List<List<Integer>> tables = group.tables();
            // In a bracket, the winners of neighbouring tables meet next. The favourites should not both be due orange.
            if (tables.size() == 1 && groups.size() % 2 == 1) {
                tables = List.of(swapped(tables.get(0)));
            }
            groups.add(new Round.Group(group.name(), group.members(), new Colours(lead, tables).balance()));
        }
        return new Round(round.name(), groups, round.byes());
    }

    private List<List<Integer>> balance() {
        tables.forEach(table -> count(lead, table, 1));
        boolean hasImproved = true;
        while (hasImproved) {
            int least =
                    tables.stream().mapToInt(table -> lead[table.get(1)]).min().orElse(0);
            hasImproved = IntStream.range(0, lead.length).anyMatch(agent -> lead[agent] - least > 2 && passOn(agent));
        }
        return tables;
    }

    /**
     * Looks for a chain of tables from this agent to one that has moved first much less often, and swaps the seats all
     * along it. Those in the middle give up one first move and get another.
     */
    private boolean passOn(int from) {
        Map<Integer, Integer> reachedBy = new HashMap<>(Map.of(from, -1));
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            int agent = queue.remove();
            if (lead[from] - lead[agent] > 2) {
                swapChain(agent, reachedBy);
                return true;
            }
            for (int index = 0; index < tables.size(); index++) {
                List<Integer> table = tables.get(index);
                if (table.get(0) == agent && reachedBy.putIfAbsent(table.get(1), index) == null) {
                    queue.add(table.get(1));
                }
            }
        }
        return false;
    }

    private void swapChain(int end, Map<Integer, Integer> reachedBy) {
        for (int index = requireNonNull(reachedBy.get(end)); index >= 0; ) {
            List<Integer> table = tables.get(index);
            count(lead, table, -2);
            tables.set(index, swapped(table));
            index = requireNonNull(reachedBy.get(table.get(0)));
        }
    }

    private static void count(int[] lead, List<Integer> table, int times) {
        lead[table.get(0)] += times;
        lead[table.get(1)] -= times;
    }

    private static List<Integer> swapped(List<Integer> table) {
        return List.of(table.get(1), table.get(0));
    }
}
