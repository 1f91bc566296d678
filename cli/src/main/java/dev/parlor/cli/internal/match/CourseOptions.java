package dev.parlor.cli.internal.match;

import dev.parlor.cli.internal.GameOptions;
import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.GameFiles;
import dev.parlor.lobby.GameListener;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A mixin: the course referee's flags, in terms of {@code match}. */
final class CourseOptions {
    private boolean visual = true;
    private @Nullable Boolean randomOrder;
    private boolean log;

    @Mixin
    MatchOptions options = new MatchOptions();

    @Option(
            names = {"-nd", "--no-debug"},
            description = "The default.")
    boolean noDebug;

    // Each pair is two setters, so that the later flag wins, as it does with the course referee.
    @Option(
            names = {"-v", "--visual"},
            description = "Also show the game live in the browser.")
    void visual(boolean given) {
        visual = given || visual;
        options.inBrowser |= given;
    }

    @Option(
            names = {"-nv", "--no-visual"},
            description = "Print only the END line.")
    void noVisual(boolean given) {
        visual = !given && visual;
        options.inBrowser &= !given;
    }

    @Option(
            names = {"-r", "--random-assignment"},
            description = "Draw the colours. The default for laskermorris.")
    void random(boolean given) {
        if (given) {
            randomOrder = true;
        }
    }

    @Option(
            names = {"-nr", "--no-random-assignment"},
            description = "The first player is blue. The default for tictactoe.")
    void notRandom(boolean given) {
        if (given) {
            randomOrder = false;
        }
    }

    @Option(
            names = {"-l", "--log"},
            description = "Add the game to log.txt.")
    void log(boolean given) {
        log = given || log;
    }

    @Option(
            names = {"-nl", "--no-log"},
            description = "The default.")
    void noLog(boolean given) {
        log = !given && log;
    }

    void play(Context context, String gameId, List<String> players, boolean randomByDefault, GameOptions gameOptions) {
        options.debug &= !noDebug;
        options.quiet |= !visual && !options.debug;
        Game game = context.games().named(gameId);
        if (log
                && !gameOptions
                        .given()
                        .getOrDefault(GameOption.POSITION.name(), "")
                        .isBlank()) {
            throw new BadInputException("log.txt cannot hold a --position. Leave out --log: the game's record has it.");
        }

        GameListener logger = log ? GameFiles.courseLogWriter(Path.of("log.txt"), game) : (event, state) -> {};
        new ConsoleMatch(context, game, options, logger)
                .play(players, randomOrder == null ? randomByDefault : randomOrder, gameOptions.given());
    }
}
