package dev.parlor.tournament.internal.run;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.definition.Agent;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.Variables;
import dev.parlor.tournament.internal.play.Competitor;
import dev.parlor.tournament.internal.play.PlayedGame;
import dev.parlor.tournament.internal.play.Seeds;
import dev.parlor.tournament.internal.schedule.Fixture;
import dev.parlor.tournament.internal.schedule.Round;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays one tournament's games on this machine, and stores them. Several threads may use it. */
public final class Arena {
    private final Tournament tournament;
    private final Game game;
    private final Path base;
    private final Variables variables;
    private final List<Path> secrets;
    private final Map<Integer, Competitor> confined = new ConcurrentHashMap<>();

    /** Throws {@link BadInputException} if the game is not installed, or confinement is wanted and not to be had. */
    public Arena(Tournament tournament, Machine machine) {
        this.tournament = tournament;
        Definition definition = tournament.definition();
        game = machine.games().named(definition.conditions().gameId());
        Path stated = Path.of(definition.base());
        base = Objects.requireNonNullElse(machine.folder(), Files.isDirectory(stated) ? stated : Path.of(""))
                .toAbsolutePath();
        variables = machine.variables().over(definition.variables());
        secrets = Stream.concat(machine.secrets().stream(), Stream.of(Path.of(tournament.source())))
                .toList();
        if (definition.conditions().confinement() != null) {
            Sandbox.requireAvailable();
        }
    }

    Tournament tournament() {
        return tournament;
    }

    /** Throws {@link BadInputException} unless every agent can play here. */
    public void checkAll() {
        IntStream.range(0, tournament.definition().agents().size()).forEach(this::competitor);
    }

    /**
     * Plays and stores a game. If another machine got there first, its game stands, and the answer is empty.
     *
     * @throws BadInputException before the game, if this machine cannot run one of the agents
     */
    public Optional<StoredGame> play(Fixture fixture) throws InterruptedException {
        List<Competitor> seated = new ArrayList<>();
        for (int agent : fixture.agents()) {
            seated.add(
                    agent == Round.FILLER
                            ? new Competitor("(random " + (seated.size() + 1) + ")", "@random", null)
                            : competitor(agent));
        }
        PlayedGame played = PlayedGame.play(
                game,
                tournament.definition().conditions(),
                seated,
                fixture.setupSeed(),
                Seeds.of(fixture.setupSeed(), fixture.number()));
        StoredGame result = new StoredGame(
                fixture.number(),
                IntStream.range(0, seated.size())
                        .mapToObj(
                                seat -> played.seatResult(seat, fixture.agents().get(seat)))
                        .toList());
        return tournament.store().add(tournament.id(), result, played.record())
                ? Optional.of(result)
                : Optional.empty();
    }

    /** The files are looked for before every game, since a share that has gone away is not the agent's fault. */
    private Competitor competitor(int index) {
        Agent agent = tournament.definition().agents().get(index);
        try {
            Competitor competitor = agent.ready(game, base, variables);
            Sandbox.Limits limits = tournament.definition().conditions().confinement();
            return limits == null
                    ? competitor
                    : confined.computeIfAbsent(index, unused -> competitor.runBy(sandbox(limits)::confine));
        } catch (BadInputException e) {
            throw e.at(agent.name());
        }
    }

    private Sandbox sandbox(Sandbox.Limits limits) {
        List<Program> field = new ArrayList<>();
        for (Agent agent : tournament.definition().agents()) {
            agent.program(base, variables).ifPresent(field::add);
        }
        return new Sandbox(limits, base, field, secrets);
    }
}
