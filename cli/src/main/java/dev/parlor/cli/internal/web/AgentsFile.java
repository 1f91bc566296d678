package dev.parlor.cli.internal.web;

import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Threads;
import dev.parlor.referee.internal.Wiretap;
import dev.parlor.tournament.internal.definition.Definition;
import dev.parlor.tournament.internal.definition.TournamentFile;
import dev.parlor.tournament.internal.play.Competitor;
import dev.parlor.tournament.internal.play.Conditions;
import dev.parlor.tournament.internal.run.Field;
import dev.parlor.tournament.internal.run.Machine;
import dev.parlor.web.internal.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Reads the operator's programs from a tournament file, with that file's confinement and leniency. */
final class AgentsFile {
    /** A confined program dies with the thread that started it, and the web server's threads come and go. */
    private static final ExecutorService STARTER = Executors.newSingleThreadExecutor(Threads.named("starter"));

    private AgentsFile() {}

    static void offer(Path file, ServerSettings server, Machine machine, Consumer<String> notes) {
        Definition definition = TournamentFile.read(file, machine.games(), machine.variables(), notes);
        Conditions conditions = definition.conditions();
        List<Competitor> field = new Field(definition, file, machine).readyAll();
        if (conditions.confinement() == null && field.stream().anyMatch(entry -> entry.program() != null)) {
            notes.accept("The programs of " + file
                    + " run unconfined, with all your rights. Set confine = true for programs that nobody has read.");
        }

        for (Competitor entry : field) {
            Program program = entry.program();
            if (program == null) {
                server.offerBuiltIn(conditions.gameId(), entry.name(), entry.player());
            } else {
                server.offerProgram(conditions.gameId(), entrant(entry.name(), program, conditions.lenient()));
            }
        }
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
