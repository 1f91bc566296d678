/** Cards, scoring and the public state of a deal, packed into primitives for search. */
@NullMarked
package dev.parlor.tricks.internal.packed;

import org.jspecify.annotations.NullMarked;
