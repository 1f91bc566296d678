/** Internal: what a command reads and writes. */
@NullMarked
package dev.parlor.io.internal;

import org.jspecify.annotations.NullMarked;
