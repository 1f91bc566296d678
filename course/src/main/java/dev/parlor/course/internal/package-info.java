/** Internal: a course, from the class's download to its marks. */
@NullMarked
package dev.parlor.course.internal;

import org.jspecify.annotations.NullMarked;
