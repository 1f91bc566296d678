/** Internal: the lines of a record, with what a referee notes in them. */
@NullMarked
package dev.parlor.record.internal;

import org.jspecify.annotations.NullMarked;
