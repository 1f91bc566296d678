package dev.parlor.internal;

import java.util.Set;

/** The environment variables that lead to the database. No player's program is ever given them. */
public final class DatabaseVariables {
    public static final Set<String> NAMES = Set.of("PARLOR_DB", "PGPASSWORD", "PGPASSFILE");

    private DatabaseVariables() {}
}
