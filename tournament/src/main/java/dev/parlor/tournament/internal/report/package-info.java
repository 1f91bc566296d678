/** Internal: a tournament's standings, and the forms that they are shown in. */
@NullMarked
package dev.parlor.tournament.internal.report;

import org.jspecify.annotations.NullMarked;
