package dev.parlor.tournament.internal.run;

import dev.parlor.game.Games;
import dev.parlor.tournament.internal.definition.Variables;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What this machine brings to any tournament.
 *
 * @param folder where the agents are, if not where the tournament says
 * @param secrets files and folders that a confined program must not see
 */
public record Machine(
        Games games, Variables variables, @Nullable Path folder, List<Path> secrets) {}
