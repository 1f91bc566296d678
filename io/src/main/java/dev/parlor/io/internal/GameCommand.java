package dev.parlor.io.internal;

/**
 * A picocli command that a game adds to {@code parlor}, found through {@link java.util.ServiceLoader}. It only groups
 * the game's subcommands, each of which gets the {@link Context} by having a constructor that takes nothing else.
 */
public interface GameCommand {}
