package dev.parlor.runner.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Program;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How this machine runs the programs of one field. Several threads may use it. */
public final class Launcher {
    private final boolean isLenient;
    private final Set<String> withheld;
    private final @Nullable Confinement confinement;
    private final Map<List<Object>, Program> confined = new ConcurrentHashMap<>();

    /**
     * @param isLenient whether lines that do not look like a move are skipped
     * @param withheld environment variables that no program is given
     * @param confinement null to run programs as they are
     */
    public Launcher(boolean isLenient, Set<String> withheld, @Nullable Confinement confinement) {
        this.isLenient = isLenient;
        this.withheld = withheld;
        this.confinement = confinement;
    }

    /** Throws {@link BadInputException} if the program is to be confined, and could not run that way. */
    public Program programOf(PlayerSpec player) {
        Program plain = Program.in(player.workingFolder(), player.command())
                .lenient(isLenient)
                .withholding(withheld);
        if (confinement == null) {
            return plain;
        }
        List<Object> key = List.of(plain, player.files().stated());
        Program program = confined.get(key);
        if (program == null) {
            program = plain.confinedTo(confinement.sandboxOf(player));
            confined.put(key, program);
        }
        return program;
    }
}
