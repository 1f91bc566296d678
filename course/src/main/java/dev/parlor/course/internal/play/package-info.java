/** Which games a course needs, and playing those that it lacks. */
@NullMarked
package dev.parlor.course.internal.play;

import org.jspecify.annotations.NullMarked;
