package dev.parlor.course.internal.build;

import org.jspecify.annotations.Nullable;

/**
 * The commands that somebody stated for a team. Each is null if it is to be worked out.
 *
 * @param build a line for the shell; empty if there is nothing to build
 */
public record Commands(@Nullable String build, @Nullable String run) {
    public static final Commands NONE = new Commands(null, null);
}
