/** Internal: a program's processes, their pipes, and their share of the cores. */
@NullMarked
package dev.parlor.referee.internal.process;

import org.jspecify.annotations.NullMarked;
