/** Internal: shows games that were played earlier. */
@NullMarked
package dev.parlor.cli.internal.replay;

import org.jspecify.annotations.NullMarked;
