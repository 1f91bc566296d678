/** Internal: each seat's clock, and the alarm that has it looked at. */
@NullMarked
package dev.parlor.referee.internal.clock;

import org.jspecify.annotations.NullMarked;
