package dev.parlor.store.internal;

import java.time.Instant;

/**
 * A tournament's row.
 *
 * @param source the file that it was started from
 * @param definition its rules and agents, as JSON
 */
public record StoredTournament(int id, String source, String definition, Instant startedAt) {}
