package dev.parlor.morris.internal.command;

import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import dev.parlor.morris.Move;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "moves",
        description = "Print the legal moves, one a line.",
        footer = {"%nExample:", "  parlor morris moves \"b...bo..o.b.oob..bobobo. o 0 0 4\""})
final class MovesCommand implements Runnable {
    private final Console console;

    @Parameters(
            arity = "1..*",
            paramLabel = "POSITION",
            hideParamSyntax = true,
            description = "See parlor morris --help.")
    List<String> position = new ArrayList<>();

    @Mixin
    RuleOptions rules = new RuleOptions();

    MovesCommand(Context context) {
        console = context.console();
    }

    @Override
    public void run() {
        List<Move> moves = rules.position(position).legalMoves();
        console.print(moves.stream().map(Move::toString).toList());
        if (moves.isEmpty()) {
            console.note("The game is over, so there are no moves.");
        }
    }
}
