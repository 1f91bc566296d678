package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A command that plays, and how it is run.
 *
 * @param folder its working folder
 * @param withheld the environment variables that it is not given
 * @param wrapper the words that go before and in place of its own, to confine it; or else none
 */
public record Program(List<String> words, Path folder, Set<String> withheld, List<String> wrapper) {
    /** A command to be run in the current folder. */
    public static Program of(String command) {
        return in(Path.of(""), command);
    }

    public static Program in(Path folder, String command) {
        return new Program(CommandWords.split(command), folder.toAbsolutePath().normalize(), Set.of(), List.of());
    }

    public Program withholding(Set<String> variables) {
        return new Program(words, folder, Set.copyOf(variables), wrapper);
    }

    Program runAs(List<String> command) {
        return new Program(words, folder, withheld, List.copyOf(command));
    }

    ProcessTree start() {
        ProcessBuilder builder = new ProcessBuilder(wrapper.isEmpty() ? words : wrapper).directory(folder.toFile());
        builder.environment().keySet().removeAll(withheld);
        if (!wrapper.isEmpty()) {
            // The sandbox's first process is in sight from inside it, and so is that process's environment.
            builder.environment().clear();
        }
        try {
            return ProcessTree.start(builder);
        } catch (IOException e) {
            String reason = String.valueOf(
                    e.getCause() == null ? e.getMessage() : e.getCause().getMessage());
            throw cannotStart(ProgramFiles.whyNotStartable(this).orElse(Text.escape(reason)));
        }
    }

    BadInputException cannotStart(String why) {
        return new BadInputException("cannot start " + CommandWords.show(words) + ": " + why);
    }
}
