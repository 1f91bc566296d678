package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.DatabaseVariables;
import dev.parlor.internal.SystemLocale;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command that plays, and how it is run. */
public final class Program {
    private static final Duration USUAL_FAREWELL = Duration.ofMillis(500);

    private final List<String> words;
    private final Path folder;
    private final Set<String> withheld;
    private final @Nullable Supplier<List<String>> confinedCommand;
    private final Duration farewell;
    private @Nullable List<Path> namedFiles;

    private Program(
            List<String> words,
            Path folder,
            Set<String> withheld,
            @Nullable Supplier<List<String>> confinedCommand,
            Duration farewell) {
        this.farewell = farewell;
        this.words = words;
        this.folder = folder;
        this.withheld = withheld;
        this.confinedCommand = confinedCommand;
    }

    /** A command to be run in the current folder. */
    public static Program of(String command) {
        return in(Path.of(""), command);
    }

    public static Program in(Path folder, String command) {
        if (!SystemLocale.canPass(command)) {
            throw SystemLocale.refusalOf(command);
        }
        return new Program(
                CommandWords.split(command), folder.toAbsolutePath().normalize(), Set.of(), null, USUAL_FAREWELL);
    }

    public List<String> words() {
        return words;
    }

    /** Its working folder. */
    public Path folder() {
        return folder;
    }

    /** The same program, without these environment variables. */
    public Program withholding(Set<String> variables) {
        return new Program(words, folder, Set.copyOf(variables), confinedCommand, farewell);
    }

    public Program exitingWithin(Duration time) {
        return new Program(words, folder, withheld, confinedCommand, time);
    }

    /** How long it has to act on the END line, by saving a file say, before it is killed. */
    Duration farewell() {
        return farewell;
    }

    Program runAs(Supplier<List<String>> command) {
        return new Program(words, folder, withheld, command, farewell);
    }

    /** The files and folders that its words name, apart from the system's own. */
    synchronized List<Path> namedFiles() {
        if (namedFiles == null) {
            namedFiles = ProgramFiles.named(this).stream()
                    .map(name -> folder.resolve(name).normalize())
                    .filter(file ->
                            !Files.isExecutable(file) || Mounts.SYSTEM.stream().noneMatch(file::startsWith))
                    .toList();
        }
        return namedFiles;
    }

    ProcessTree start() {
        ProcessBuilder builder =
                new ProcessBuilder(confinedCommand == null ? words : confinedCommand.get()).directory(folder.toFile());
        builder.environment().keySet().removeAll(withheld);
        builder.environment().keySet().removeAll(DatabaseVariables.NAMES);
        if (confinedCommand != null) {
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
