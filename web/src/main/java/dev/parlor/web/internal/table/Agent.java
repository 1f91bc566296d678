package dev.parlor.web.internal.table;

import dev.parlor.referee.internal.Entrant;

/**
 * An entry of the operator's file, which visitors may seat at tables of one game.
 *
 * @param isProgram whether it is a process, rather than a built-in with the operator's settings
 */
public record Agent(String game, Entrant entrant, boolean isProgram) {
    public static Agent builtIn(String game, String name, String text, Limits limits) {
        return new Agent(game, Entrant.pooled(name, text, limits.pace(), Limits.THINKING_TIME), false);
    }
}
