package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Decisions;
import dev.parlor.io.internal.Context;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor course redo}. */
@Command(
        name = "redo",
        description = "Set games aside, so that the next \"course play\" plays them again.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  parlor course redo ai 17 18 --reason \"the machine was asleep\"",
            "  parlor course redo ai --team adamsamy --forfeits --reason \"numpy was missing\""
        })
final class RedoCommand extends DecisionCommand {
    @Parameters(index = "1..*", paramLabel = "GAME", description = "The games' numbers, from \"course games\".")
    List<Integer> games = new ArrayList<>();

    @Option(names = "--team", paramLabel = "NAME", description = "This team's games, and its check.")
    @Nullable
    String team;

    @Option(names = "--forfeits", description = "Only games with a forfeit.")
    boolean forfeits;

    RedoCommand(Context context) {
        super(context);
    }

    @Override
    List<String> decide(Decisions decisions) {
        return decisions.redo(games, team, forfeits);
    }
}
