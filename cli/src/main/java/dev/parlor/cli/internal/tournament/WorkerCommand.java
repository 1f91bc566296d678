package dev.parlor.cli.internal.tournament;

import dev.parlor.cli.internal.match.CoreOption;
import dev.parlor.course.internal.Workers;
import dev.parlor.game.BadInputException;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.referee.internal.Shutdown;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.Worker;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import dev.parlor.tournament.internal.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor worker}. */
@Command(
        name = "worker",
        description = "Play the games of a shared database's tournaments and courses, until stopped with Ctrl-C.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExample:", "  parlor worker --db postgresql://teacher@lab-server/parlor --folder ~/class"})
public final class WorkerCommand implements Runnable {
    private static final int USUAL_PROGRAMS_IN_A_GAME = 2;

    private final Context context;

    @Mixin
    DatabaseOption database = new DatabaseOption();

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "This machine's copy of the tournament's folder, if it is at another path.")
    @Nullable
    Path folder;

    @Mixin
    ConcurrencyOption concurrency = new ConcurrencyOption();

    @Mixin
    CoreOption coreOption = new CoreOption();

    WorkerCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        DatabaseUrl url = database.url(context);
        if (!(url instanceof DatabaseUrl.Postgres)) {
            throw new BadInputException(
                    "a worker needs a database that machines can share: give --db postgresql://USER@HOST/DATABASE");
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw new BadInputException("there is no folder " + folder);
        }
        Console console = context.console();
        Batch batch = ConcurrencyOption.batch(
                concurrency.wanted(1, USUAL_PROGRAMS_IN_A_GAME), coreOption.cores(true, console), console);
        try (Database opened = Database.open(url)) {
            Shutdown.interruptibly(() -> work(opened, batch));
        }
    }

    private boolean work(Database opened, Batch batch) {
        Machine machine = database.machine(context, folder);
        Consumer<String> say = context.console()::note;
        try (Worker unused = new Worker(opened, batch, Workers.jobs(opened, machine, say, say), say)) {
            context.console().note("Waiting for games at " + opened.url() + ", " + batch.concurrency() + " at a time.");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            context.console().note("Stopped. Unfinished games go back to the other workers.");
        }
        return true;
    }
}
