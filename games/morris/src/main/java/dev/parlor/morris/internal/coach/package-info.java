/** Internal: the engine as a coach. */
@NullMarked
package dev.parlor.morris.internal.coach;

import org.jspecify.annotations.NullMarked;
