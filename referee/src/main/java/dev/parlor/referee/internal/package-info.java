/** Internal: the referee of one game. Other modules use this package, and none of those below it. */
@NullMarked
package dev.parlor.referee.internal;

import org.jspecify.annotations.NullMarked;
