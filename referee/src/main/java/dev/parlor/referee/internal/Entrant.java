package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Bot;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.internal.Names;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;

/** Somebody who can be seated in a game: a program, a built-in player or a person. */
public record Entrant(String name, Seating seating) {
    /** Makes the entrant's seat for one game. */
    @FunctionalInterface
    public interface Seating {
        /** Throws {@link BadInputException} if the entrant cannot play. */
        Seat open(Table table);
    }

    /**
     * What the seats of one game share.
     *
     * @param lenient whether lines that do not look like a move are skipped
     * @param thinker where built-in players think
     */
    public record Table(Game game, boolean lenient, ExecutorService thinker) {}

    public Entrant {
        Names.checked(name);
    }

    public static Entrant program(String name, Program program, Wiretap wiretap) {
        return new Entrant(name, table -> new ProgramSeat(program, table, wiretap));
    }

    /** A built-in player, named as in {@code @champion:movetime=300}. */
    public static Entrant builtIn(String name, String text, long seed) {
        return bot(name, game -> BuiltIn.create(game, text, Chance.seeded(seed)));
    }

    public static Entrant bot(String name, Function<Game, Bot> maker) {
        return new Entrant(name, table -> new BotSeat(maker.apply(table.game()), table.thinker()));
    }

    /**
     * A built-in player for a server, where many games share few thinkers.
     *
     * @param pace the least time that a move takes, so that people can follow it
     * @param limit the most that it thinks about a move
     */
    public static Entrant pooled(String name, String text, Duration pace, Duration limit) {
        return new Entrant(name, table -> new PooledSeat(table, text, pace, limit));
    }

    /** Whether a player's text names a built-in rather than a command. */
    public static boolean isBuiltIn(String player) {
        return player.strip().startsWith("@");
    }
}
