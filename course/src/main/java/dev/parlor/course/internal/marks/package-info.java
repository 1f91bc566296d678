/** Turning a course's results into marks. */
@NullMarked
package dev.parlor.course.internal.marks;

import org.jspecify.annotations.NullMarked;
