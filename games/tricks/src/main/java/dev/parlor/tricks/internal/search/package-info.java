/** The champion's search over the ways in which the unseen cards may lie. */
@NullMarked
package dev.parlor.tricks.internal.search;

import org.jspecify.annotations.NullMarked;
