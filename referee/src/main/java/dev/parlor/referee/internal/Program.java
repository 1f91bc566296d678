package dev.parlor.referee.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.SystemLocale;
import dev.parlor.referee.internal.process.Executables;
import dev.parlor.referee.internal.seat.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A command that plays, and how it is run.
 *
 * @param folder its working folder
 * @param withheld environment variables that it is not given
 * @param isLenient whether its lines that do not look like a move are skipped
 * @param timeToExit how long it has to act on the END line, by saving a file say, before it is killed
 * @param sandbox null if it runs unconfined
 */
public record Program(
        List<String> words,
        Path folder,
        Set<String> withheld,
        boolean isLenient,
        Duration timeToExit,
        @Nullable Sandbox sandbox) {
    private static final Duration USUAL_TIME_TO_EXIT = Duration.ofMillis(500);

    public static Program in(Path folder, String command) {
        if (!SystemLocale.canPass(command)) {
            throw SystemLocale.refusalOf(command);
        }
        return new Program(
                CommandWords.split(command),
                folder.toAbsolutePath().normalize(),
                Set.of(),
                false,
                USUAL_TIME_TO_EXIT,
                null);
    }

    public Program withholding(Set<String> variables) {
        Set<String> all = new HashSet<>(withheld);
        all.addAll(variables);
        return new Program(words, folder, all, isLenient, timeToExit, sandbox);
    }

    public Program lenient(boolean skipsOtherText) {
        return new Program(words, folder, withheld, skipsOtherText, timeToExit, sandbox);
    }

    public Program exitingWithin(Duration time) {
        return new Program(words, folder, withheld, isLenient, time, sandbox);
    }

    /**
     * The same program, confined. It is started once, briefly, so that whatever the sandbox hides from it shows now
     * and not as its loss.
     *
     * @throws BadInputException if it could not run that way
     */
    public Program confinedTo(Sandbox box) {
        checkFiles();
        Program confined = new Program(words, folder, withheld, isLenient, timeToExit, box);
        new Launch(confined).rehearse();
        return confined;
    }

    /** Throws {@link BadInputException} if the command cannot start, or lacks its script. Nothing is run. */
    public void checkFiles() {
        Optional<String> why =
                Executables.whyNotStartable(words.get(0), folder).or(() -> Executables.missingScript(words, folder));
        if (why.isPresent()) {
            throw cannotStart(why.get());
        }
    }

    public BadInputException cannotStart(String why) {
        return new BadInputException("cannot start " + CommandWords.show(words) + ": " + why);
    }
}
