/** The commands of a course. */
@NullMarked
package dev.parlor.cli.internal.course;

import org.jspecify.annotations.NullMarked;
