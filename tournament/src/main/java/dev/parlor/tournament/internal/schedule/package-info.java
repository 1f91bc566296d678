/** Internal: who plays whom and who ranks where, as a pure function of the plan and the results. */
@NullMarked
package dev.parlor.tournament.internal.schedule;

import org.jspecify.annotations.NullMarked;
