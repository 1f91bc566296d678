/** Cards, scoring and the table, packed into primitives for search. */
@NullMarked
package dev.parlor.tricks.internal.table;

import org.jspecify.annotations.NullMarked;
