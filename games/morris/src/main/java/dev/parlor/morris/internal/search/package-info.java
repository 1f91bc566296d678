/** Internal: the search. Read {@code Engine}, {@code RootSearch} and {@code Search}, in that order. */
@NullMarked
package dev.parlor.morris.internal.search;

import org.jspecify.annotations.NullMarked;
