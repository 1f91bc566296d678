package dev.parlor.cli.internal;

import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.io.internal.Context;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A mixin that gives a command a flag for each option of each installed game, such as {@code --deals}. */
@Command
public final class GameOptions {
    private final Map<String, OptionSpec> flags = new TreeMap<>();
    private final Predicate<Game> offered;

    public GameOptions() {
        offered = game -> true;
    }

    /** For a command that plays only one game. */
    public GameOptions(String gameId) {
        offered = game -> game.id().equals(gameId);
    }

    static void declare(CommandSpec command, Context context) {
        for (CommandSpec mixin : command.mixins().values()) {
            if (mixin.userObject() instanceof GameOptions options) {
                options.addFlags(
                        command,
                        context.games().all().stream().filter(options.offered).toList());
            }
        }
    }

    /** The options that were given, by name. */
    public Map<String, String> given() {
        Map<String, String> values = new TreeMap<>();
        flags.forEach((name, flag) -> {
            if (!flag.stringValues().isEmpty()) {
                values.put(name, flag.getValue());
            }
        });
        return values;
    }

    private void addFlags(CommandSpec command, List<Game> games) {
        for (GameOption option :
                games.stream().flatMap(game -> game.options().stream()).toList()) {
            String name = "--" + option.name();
            if (command.findOption(name) == null) {
                OptionSpec flag = OptionSpec.builder(name)
                        .paramLabel(option.label())
                        .type(String.class)
                        .description(describe(option, games).replace("%", "%%"))
                        .build();
                flags.put(option.name(), flag);
                command.addOption(flag);
            }
        }
    }

    private static String describe(GameOption option, List<Game> games) {
        String owners = games.stream()
                .filter(game ->
                        game.options().stream().anyMatch(own -> own.name().equals(option.name())))
                .map(Game::id)
                .collect(Collectors.joining(", "));
        String fallback = option.defaultValue().isEmpty() ? "" : " Default: " + option.defaultValue() + ".";
        return "For " + owners + ". " + option.description() + fallback;
    }
}
