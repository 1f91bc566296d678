package dev.parlor.tournament.internal;

import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.tournament.internal.definition.Format;
import dev.parlor.tournament.internal.definition.Plan;
import dev.parlor.tournament.internal.definition.TournamentFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A tournament file whose field is filled later, as a course's is by its teams.
 *
 * @param own the tournament of the file's own agents alone, who may be none
 * @param groups the first round's groups, which may name players who are yet to come
 * @param rounds how many a Swiss tournament has, if the file says
 */
public record OpenTournament(Definition own, Map<String, List<String>> groups, Optional<Integer> rounds) {
    public static final int MOST_AGENTS = TournamentFile.MOST_AGENTS;

    /**
     * Reads the keys of a tournament, and notes their faults in {@code top}. Unless the file says otherwise, programs
     * are confined where the system can, and the seed is always the same.
     *
     * @param otherKeys the keys that the caller reads
     */
    public static OpenTournament read(
            Path file, Section top, List<String> otherKeys, Machine machine, Consumer<String> notes) {
        OpenTournament open =
                TournamentFile.readOpen(file, top, otherKeys, machine.games(), machine.variables(), notes);
        if (open.own.plan().format() == Format.GAUNTLET && open.own.agents().isEmpty()) {
            top.fault("format", "in a gauntlet every team meets the first of your own [agents], and there is none");
        }
        return open;
    }

    /** The file's own agents, as this machine runs them. */
    public List<PlayerSpec> agents(Machine machine) {
        return own.agents().stream()
                .map(agent -> machine.variables().resolve(agent, Path.of(own.base())))
                .toList();
    }

    /** The tournament among these players. If there are groups, those in none do not play. */
    public Definition among(List<PlayerSpec> field) {
        Set<String> grouped = groups.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        List<PlayerSpec> agents = field.stream()
                .filter(agent -> groups.isEmpty() || grouped.contains(agent.name()))
                .toList();
        Plan plan = own.plan();
        return new Definition(
                own.title(),
                own.conditions(),
                new Plan(
                        plan.format(),
                        agents.size(),
                        plan.seats(),
                        plan.gamesPerMeeting(),
                        rounds.orElse(Plan.usualRounds(agents.size())),
                        Plan.numbered(
                                groups, agents.stream().map(PlayerSpec::name).toList()),
                        plan.seed()),
                agents,
                own.base(),
                own.variables(),
                own.isSeedGiven());
    }

    public long seed() {
        return own.plan().seed();
    }

    /** Whether who meets whom follows from earlier results. */
    public boolean dependsOnResults() {
        return own.plan().format() != Format.ROUND_ROBIN && own.plan().format() != Format.GAUNTLET;
    }

    /** Whether the schedule must choose who moves first, since the games of one meeting do not even that out. */
    public boolean choosesColours() {
        return dependsOnResults() && own.plan().balancesColours();
    }
}
