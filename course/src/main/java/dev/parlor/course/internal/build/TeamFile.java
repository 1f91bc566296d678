package dev.parlor.course.internal.build;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.tournament.internal.Section;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A team's parlor.toml, in which it states its own commands. */
final class TeamFile {
    private TeamFile() {}

    /** The topmost one. Its commands are meant for the folder that it lies in. */
    static Optional<String> in(Tree tree) {
        return tree.named("parlor\\.toml(\\.txt)?").stream().findFirst();
    }

    static Commands read(Tree tree, String name) throws BrokenException {
        Path file = tree.path(name);
        try {
            Section top = Section.read(file);
            top.allowOnly(List.of("build", "run"));
            Commands commands =
                    new Commands(top.text("build").orElse(null), top.text("run").orElse(null));
            top.throwFaults();
            return commands;
        } catch (BadInputException e) {
            throw new BrokenException(
                    Problems.excerpt(String.valueOf(e.getMessage()).replace(file.toString(), name)));
        } catch (StackOverflowError e) {
            throw new BrokenException(Text.escape(name) + " is nested too deeply");
        }
    }
}
