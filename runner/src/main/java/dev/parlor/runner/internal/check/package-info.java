/** Internal: the trial games of {@code parlor check}, and what they show. */
@NullMarked
package dev.parlor.runner.internal.check;

import org.jspecify.annotations.NullMarked;
