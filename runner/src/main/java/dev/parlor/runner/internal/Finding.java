package dev.parlor.runner.internal;

import java.util.List;

/**
 * Something that a program's author should know.
 *
 * @param isFault whether it would cost games in Parlor, rather than being a warning
 * @param topic a short code, the same whenever the same thing is found
 * @param lines what happened and what to do, safe to print
 * @param record the game in which it happened
 */
public record Finding(boolean isFault, String topic, List<String> lines, String record) {}
