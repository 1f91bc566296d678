package dev.parlor.tournament.internal.play;

import dev.parlor.game.BadInputException;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.referee.internal.Entrant;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.ProgramFiles;
import dev.parlor.referee.internal.Wiretap;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An agent that is ready to play on this machine.
 *
 * @param player its command or built-in, as the user gave it
 * @param program how its command is run, or null for a built-in
 */
public record Competitor(
        String name, String player, @Nullable Program program) {
    /** Checks, without running anything, that the player can play. Throws {@link BadInputException} if not. */
    public static Competitor ready(Game game, String name, String player, Path folder, Set<String> withheld) {
        if (Entrant.isBuiltIn(player)) {
            BuiltIn.create(game, player, Chance.seeded(0)).close();
            return new Competitor(name, player, null);
        }
        Program program = Program.in(folder, player).withholding(withheld);
        ProgramFiles.check(program);
        return new Competitor(name, player, program);
    }

    public Competitor named(String other) {
        return new Competitor(other, player, program);
    }

    public Competitor runBy(UnaryOperator<Program> confinement) {
        return program == null ? this : new Competitor(name, player, confinement.apply(program));
    }

    Entrant entrant(long seed) {
        return program == null ? Entrant.builtIn(name, player, seed) : Entrant.program(name, program, Wiretap.NONE);
    }
}
