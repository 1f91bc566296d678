/** Internal: the database, on SQLite or PostgreSQL. */
@NullMarked
package dev.parlor.store.internal;

import org.jspecify.annotations.NullMarked;
