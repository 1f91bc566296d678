/** Internal: routes, sockets, and the checks that stand before them. */
@NullMarked
package dev.parlor.web.internal.http;

import org.jspecify.annotations.NullMarked;
