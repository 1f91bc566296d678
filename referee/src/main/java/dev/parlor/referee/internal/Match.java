package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.lobby.GameListener;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * One game to be played.
 *
 * @param entrants in seat order
 * @param lenient whether programs' lines that do not look like a move are skipped
 */
public record Match(Game game, Setup setup, List<Entrant> entrants, TimeControl timeControl, boolean lenient) {
    public Match {
        checkSeats(game, entrants.size());
        entrants = List.copyOf(entrants);
    }

    /** Throws {@link BadInputException} unless that many can play the game together. */
    public static void checkSeats(Game game, int players) {
        if (players < game.fewestPlayers() || players > game.mostPlayers()) {
            String fewest = game.fewestPlayers() == game.mostPlayers() ? "" : game.fewestPlayers() + " to ";
            throw new BadInputException(
                    game.id() + " is for " + fewest + game.mostPlayers() + " players, not " + players);
        }
    }

    /** The entrants' names, in seat order. */
    public List<String> players() {
        return entrants.stream().map(Entrant::name).toList();
    }

    /**
     * Plays the game, and returns once all that it started is gone. An interrupt, Ctrl-C or SIGTERM aborts the game,
     * and leaves the thread interrupted.
     *
     * @param listener is called from various threads, one at a time
     * @throws BadInputException before any event, if the setup is wrong or an entrant cannot be started
     */
    public Result play(GameListener listener) {
        return Shutdown.interruptibly(() -> {
            ExecutorService thinker = Executors.newSingleThreadExecutor(Threads.named("built-ins"));
            try {
                Referee referee = Referee.open(this, thinker, listener::on);
                try {
                    return awaitResult(referee);
                } finally {
                    closeUninterrupted(referee);
                }
            } finally {
                thinker.shutdown();
            }
        });
    }

    private static void closeUninterrupted(Referee referee) {
        boolean interrupted = Thread.interrupted();
        referee.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static Result awaitResult(Referee referee) {
        CompletableFuture<Result> result = referee.start(List.of());
        try {
            return result.get();
        } catch (InterruptedException e) {
            referee.abort();
            Thread.currentThread().interrupt();
            return result.join();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }
}
