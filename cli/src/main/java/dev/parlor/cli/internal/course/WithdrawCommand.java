package dev.parlor.cli.internal.course;

import dev.parlor.course.internal.Decisions;
import dev.parlor.io.internal.Context;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor course withdraw}. */
@Command(
        name = "withdraw",
        description = "Take a team out. Its games no longer count for anybody.",
        sortOptions = false)
final class WithdrawCommand extends DecisionCommand {
    @Parameters(index = "1", paramLabel = "TEAM", description = "The team's name.")
    String team = "";

    @Option(names = "--undo", description = "Let a withdrawn team back in, with its games.")
    boolean undo;

    WithdrawCommand(Context context) {
        super(context);
    }

    @Override
    List<String> decide(Decisions decisions) {
        return undo ? decisions.reinstate(team) : decisions.withdraw(team);
    }
}
