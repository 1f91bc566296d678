/** Internal: the web lobby's server. */
@NullMarked
package dev.parlor.web.internal;

import org.jspecify.annotations.NullMarked;
