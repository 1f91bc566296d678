package dev.parlor.cli.internal.web;

import dev.parlor.game.Game;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.Threads;
import dev.parlor.referee.internal.Wiretap;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.TournamentFile;
import dev.parlor.tournament.internal.play.Competitor;
import dev.parlor.tournament.internal.play.Conditions;
import dev.parlor.tournament.internal.run.Machine;
import dev.parlor.web.internal.table.Agent;
import dev.parlor.web.internal.table.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads the operator's programs from a tournament file, with that file's confinement and leniency. */
final class AgentsFile {
    /** A confined program dies with the thread that started it, and the web server's threads come and go. */
    private static final ExecutorService STARTER = Executors.newSingleThreadExecutor(Threads.named("starter"));

    private AgentsFile() {}

    static List<Agent> read(Path file, Machine machine, Consumer<String> notes) {
        Definition definition = TournamentFile.read(file, machine.games(), machine.variables(), notes);
        Conditions conditions = definition.conditions();
        Game game = machine.games().named(conditions.gameId());
        Path base = Path.of(definition.base());
        List<Competitor> field = definition.agents().stream()
                .map(agent -> agent.ready(game, base, machine.variables()))
                .toList();
        List<Program> programs = field.stream()
                .flatMap(entry -> Stream.ofNullable(entry.program()))
                .toList();

        UnaryOperator<Program> confine = UnaryOperator.identity();
        Sandbox.Limits limits = conditions.confinement();
        if (limits != null) {
            Sandbox.requireAvailable();
            confine = new Sandbox(limits, base, programs, machine.secrets())::confine;
        } else if (!programs.isEmpty()) {
            notes.accept("The programs of " + file
                    + " run unconfined, with all your rights. Set confine = true for programs that nobody has read.");
        }

        List<Agent> agents = new ArrayList<>();
        for (Competitor entry : field) {
            Program program = entry.program();
            agents.add(
                    program == null
                            ? Agent.builtIn(game.id(), entry.name(), entry.player(), Limits.DEFAULT)
                            : new Agent(
                                    game.id(),
                                    entrant(entry.name(), confine.apply(program), conditions.lenient()),
                                    true));
        }
        return agents;
    }

    private static Entrant entrant(String name, Program program, boolean lenient) {
        Entrant.Seating seating = Entrant.program(name, program, Wiretap.NONE).seating();
        return new Entrant(name, table -> {
            Entrant.Table own = new Entrant.Table(table.game(), lenient, table.thinker());
            try {
                return CompletableFuture.supplyAsync(() -> seating.open(own), STARTER)
                        .join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        });
    }
}
