/** The champion's search. A layout is one way to share the unseen cards among the other three hands. */
@NullMarked
package dev.parlor.tricks.internal.search;

import org.jspecify.annotations.NullMarked;
