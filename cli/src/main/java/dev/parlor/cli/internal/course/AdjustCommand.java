package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Decisions;
import dev.parlor.io.internal.Context;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlor course adjust}. */
@Command(
        name = "adjust",
        description = "Add to a team's marks, or take from them.",
        sortOptions = false,
        footer = {
            "%nExample:",
            "  parlor course adjust ai adamsamy 15 --reason \"a sound design that does not compile\""
        })
final class AdjustCommand extends DecisionCommand {
    @Parameters(index = "1", paramLabel = "TEAM", description = "The team's name.")
    String team = "";

    @Parameters(
            index = "2",
            paramLabel = "MARKS",
            description = "Such as 15 or -2.5. It replaces an earlier adjustment, so 0 undoes one.")
    double marks;

    AdjustCommand(Context context) {
        super(context);
    }

    @Override
    List<String> decide(Decisions decisions) {
        return decisions.adjust(team, marks);
    }
}
