/** Internal: shared by Parlor's own modules, and free to change in any release. */
@NullMarked
package dev.parlor.internal;

import org.jspecify.annotations.NullMarked;
