package dev.parlor.tournament.internal.definition;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.internal.SystemLocale;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.tournament.internal.play.Competitor;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An entrant as the file gives it. Its texts may hold {@code ${VAR}}, which each machine fills in for itself.
 *
 * @param player a command, or a built-in
 * @param folder its working folder, from the tournament's own
 * @param files what a machine must have to run it, from its working folder
 */
public record Agent(String name, String player, String folder, List<String> files) {
    /** Checks that the agent can play on this machine, or throws {@link BadInputException}. */
    public Competitor ready(Game game, Path base, Variables variables) {
        Path workingFolder = workingFolder(base, variables);
        Competitor competitor =
                Competitor.ready(game, name, variables.fillCommand(player), workingFolder, variables.withheld());
        for (String file : files) {
            Path needed = workingFolder.resolve(variables.fill(file));
            if (!Files.exists(needed)) {
                throw new BadInputException("there is no file " + needed);
            }
        }
        return competitor;
    }

    /** How its command would be run here, whether or not it can be. Empty for a built-in. */
    public Optional<Program> program(Path base, Variables variables) {
        String command = variables.fillCommand(player);
        return Entrant.isBuiltIn(command)
                ? Optional.empty()
                : Optional.of(Program.in(workingFolder(base, variables), command));
    }

    private Path workingFolder(Path base, Variables variables) {
        try {
            return base.resolve(variables.fill(folder)).normalize();
        } catch (InvalidPathException e) {
            throw SystemLocale.canPass(e.getInput())
                    ? new BadInputException(Text.quote(folder) + " is not a folder's name", e)
                    : SystemLocale.refusalOf(e);
        }
    }

    Agent needing(List<String> needed) {
        return new Agent(name, player, folder, needed);
    }
}
