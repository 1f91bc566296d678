package dev.parlor.cli.internal;

import dev.parlor.io.internal.Context;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that gives bash and zsh tab completion.",
        footer = {"%nExample:", "  source <(parlor completion)"})
final class CompletionCommand implements Runnable {
    private final Context context;

    CompletionCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        context.console().print(AutoComplete.bash("parlor", Parlor.commandLine(context)));
    }
}
