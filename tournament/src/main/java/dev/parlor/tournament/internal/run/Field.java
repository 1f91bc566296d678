package dev.parlor.tournament.internal.run;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.tournament.internal.definition.Agent;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.Variables;
import dev.parlor.tournament.internal.play.Competitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tournament's agents, as this machine can run them. Several threads may use it. */
public final class Field {
    private final Definition definition;
    private final Game game;
    private final Path base;
    private final Variables variables;
    private final List<Path> secrets;
    private final Map<Integer, Competitor> confined = new ConcurrentHashMap<>();

    /** Throws {@link BadInputException} if the game is not installed, or confinement is wanted and not to be had. */
    public Field(Definition definition, Path file, Machine machine) {
        this.definition = definition;
        game = machine.games().named(definition.conditions().gameId());
        Path stated = Path.of(definition.base());
        base = Objects.requireNonNullElse(machine.folder(), Files.isDirectory(stated) ? stated : Path.of(""))
                .toAbsolutePath();
        variables = machine.variables().over(definition.variables());
        secrets = Stream.concat(machine.secrets().stream(), Stream.of(file)).toList();
        if (definition.conditions().confinement() != null) {
            Sandbox.requireAvailable();
        }
    }

    /** Every agent, confined if the file says so. Throws {@link BadInputException} unless all can play here. */
    public List<Competitor> readyAll() {
        return IntStream.range(0, definition.agents().size())
                .mapToObj(this::competitor)
                .toList();
    }

    Game game() {
        return game;
    }

    /** The files are looked for before every game, since a share that has gone away is not the agent's fault. */
    Competitor competitor(int index) {
        Agent agent = definition.agents().get(index);
        try {
            Competitor competitor = agent.ready(game, base, variables);
            Sandbox.Limits limits = definition.conditions().confinement();
            return limits == null
                    ? competitor
                    : confined.computeIfAbsent(index, unused -> competitor.runBy(sandbox(limits)::confine));
        } catch (BadInputException e) {
            throw e.at(agent.name());
        }
    }

    private Sandbox sandbox(Sandbox.Limits limits) {
        List<Program> programs = definition.agents().stream()
                .flatMap(agent -> agent.program(base, variables).stream())
                .toList();
        return new Sandbox(limits, base, programs, secrets);
    }
}
