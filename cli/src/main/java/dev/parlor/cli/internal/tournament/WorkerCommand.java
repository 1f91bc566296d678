package dev.parlor.cli.internal.tournament;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.referee.internal.Shutdown;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.report.TextReport;
import dev.parlor.tournament.internal.run.Worker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlor worker}. */
@Command(
        name = "worker",
        description = "Play the games of a shared database's tournaments, until stopped with Ctrl-C.",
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
        int lanes = concurrency.games(1, USUAL_PROGRAMS_IN_A_GAME);
        try (Database opened = Database.open(url)) {
            Shutdown.interruptibly(() -> work(opened, lanes));
        }
    }

    private boolean work(Database opened, int lanes) {
        try (Worker unused = new Worker(opened, database.machine(context, folder), lanes, new Log(context.console()))) {
            context.console().note("Waiting for games at " + opened.url() + ", " + lanes + " at a time.");
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            context.console().note("Stopped. Unfinished games go back to the other workers.");
        }
        return true;
    }

    private record Log(Console console) implements Worker.Listener {
        @Override
        public void complain(String problem) {
            console.note(Text.escape(problem));
        }

        @Override
        public void played(Tournament tournament, StoredGame game) {
            console.note(tournament.definition().title() + ". "
                    + TextReport.game(tournament.definition().names(), game));
        }
    }
}
