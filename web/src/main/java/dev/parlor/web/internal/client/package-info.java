/** Internal: the API from a program's side. */
@NullMarked
package dev.parlor.web.internal.client;

import org.jspecify.annotations.NullMarked;
