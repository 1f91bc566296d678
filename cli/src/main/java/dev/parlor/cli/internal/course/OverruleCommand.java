package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Decisions;
import dev.parlor.io.internal.Context;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor course overrule}. */
@Command(
        name = "overrule",
        description = "Set a game's result. Its record stays as it was played.",
        sortOptions = false,
        footer = {"%nExample:", "  parlor course overrule ai 17 --winner adamsamy --reason \"appeal upheld\""})
final class OverruleCommand extends DecisionCommand {
    @Parameters(index = "1", paramLabel = "GAME", description = "The game's number, from \"course games\".")
    int game;

    @CommandLine.ArgGroup(multiplicity = "1")
    Ruling ruling = new Ruling();

    /** The results to choose from. */
    static final class Ruling {
        @Option(
                names = "--winner",
                paramLabel = "NAME",
                description = "Who wins. Given more than once, they share the win.")
        List<String> winners = new ArrayList<>();

        @Option(names = "--draw", description = "A draw.")
        boolean draw;

        @Option(names = "--undo", description = "Let it count as it was played.")
        boolean undo;
    }

    OverruleCommand(Context context) {
        super(context);
    }

    @Override
    List<String> decide(Decisions decisions) {
        return ruling.undo ? decisions.restore(game) : decisions.overrule(game, ruling.winners);
    }
}
