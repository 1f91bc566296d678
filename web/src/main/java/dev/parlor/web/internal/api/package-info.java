/** Internal: the JSON of the API, as records. */
@NullMarked
package dev.parlor.web.internal.api;

import org.jspecify.annotations.NullMarked;
