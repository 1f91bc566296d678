package dev.parlor.tournament.internal.definition;

import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.TimeControl;
import dev.parlor.tournament.internal.play.Conditions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A tournament, checked and complete.
 *
 * @param base the folder that the agents' folders start from, on the machine that started the tournament
 * @param variables the values that the file's variables had there
 * @param isSeedGiven whether the file states the seed, rather than leaving it to be drawn
 */
public record Definition(
        String title,
        Conditions conditions,
        Plan plan,
        List<Agent> agents,
        String base,
        Map<String, String> variables,
        boolean isSeedGiven) {
    public List<String> names() {
        return agents.stream().map(Agent::name).toList();
    }

    /** How this differs from an earlier definition, in whatever bears on the games, one difference a line. */
    public List<String> changesSince(Definition earlier) {
        Map<String, String> before = earlier.facts();
        Map<String, String> now = facts();
        List<String> changes = new ArrayList<>();
        before.forEach((fact, was) -> {
            if (!now.containsKey(fact)) {
                changes.add(fact + " was removed");
            } else if (!was.equals(now.get(fact))) {
                changes.add(fact + " was " + was + ", and is now " + now.get(fact));
            }
        });
        now.keySet().stream()
                .filter(fact -> !before.containsKey(fact))
                .forEach(fact -> changes.add(fact + " was added"));
        if (changes.isEmpty() && !names().equals(earlier.names())) {
            changes.add("the agents are in another order");
        }
        return changes;
    }

    private Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("game", conditions.gameId());
        facts.put("format", plan.format().code());
        facts.put("games_per_pair", Integer.toString(plan.gamesPerMeeting()));
        facts.put("opening_moves", Integer.toString(conditions.openingMoves()));
        facts.put("timeout", TimeControl.words(conditions.timeControl().timeout()));
        facts.put("grace", TimeControl.words(conditions.timeControl().grace()));
        facts.put("startup", TimeControl.words(conditions.timeControl().startup()));
        facts.put("lenient", Boolean.toString(conditions.lenient()));
        Sandbox.Limits limits = conditions.confinement();
        facts.put(
                "confine",
                limits == null
                        ? "false"
                        : "true, with " + limits.memoryMebibytes() + " MiB and " + limits.processes() + " processes");
        if (plan.format() == Format.SWISS) {
            facts.put("rounds", Integer.toString(plan.rounds()));
        }
        if (isSeedGiven) {
            facts.put("seed", Long.toString(plan.seed()));
        }
        conditions.options().forEach((name, value) -> facts.put("the option " + name, value));
        plan.groups()
                .forEach((name, members) -> facts.put(
                        "the group " + name,
                        members.stream().map(names()::get).toList().toString()));
        for (Agent agent : agents) {
            facts.put(
                    "the agent " + agent.name(),
                    '"' + agent.player() + '"' + (agent.folder().isEmpty() ? "" : " in " + agent.folder()));
        }
        variables.forEach((name, value) -> facts.put("the variable " + name, value));
        return facts;
    }
}
