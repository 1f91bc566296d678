/** Internal: the lobby and its tables, apart from HTTP. */
@NullMarked
package dev.parlor.web.internal.table;

import org.jspecify.annotations.NullMarked;
