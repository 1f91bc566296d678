/** Internal: ratings, error bars and the sequential test. */
@NullMarked
package dev.parlor.tournament.internal.stats;

import org.jspecify.annotations.NullMarked;
