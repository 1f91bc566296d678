package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Decisions;
import dev.parlor.io.internal.Context;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor course revert}. */
@Command(name = "revert", description = "Let another of a team's versions play, with its games.", sortOptions = false)
final class RevertCommand extends DecisionCommand {
    @Parameters(index = "1", paramLabel = "TEAM", description = "The team's name.")
    String team = "";

    @Parameters(index = "2", paramLabel = "VERSION", description = "The version's number, from 1.")
    int version;

    RevertCommand(Context context) {
        super(context);
    }

    @Override
    List<String> decide(Decisions decisions) {
        return decisions.revert(team, version);
    }
}
