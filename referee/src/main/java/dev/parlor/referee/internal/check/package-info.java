/** Internal: tries a program before it matters. Start at {@link dev.parlor.referee.internal.check.Checker}. */
@NullMarked
package dev.parlor.referee.internal.check;

import org.jspecify.annotations.NullMarked;
