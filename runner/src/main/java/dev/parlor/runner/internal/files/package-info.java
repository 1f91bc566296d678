/** Internal: which files are a program's, and what is in them. */
@NullMarked
package dev.parlor.runner.internal.files;

import org.jspecify.annotations.NullMarked;
