/** Internal: what plays, and the running of its games. Other modules use this package, and none of those below it. */
@NullMarked
package dev.parlor.runner.internal;

import org.jspecify.annotations.NullMarked;
