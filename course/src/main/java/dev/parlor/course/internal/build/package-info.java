/** Works out how to build and run a submission, builds it, and tries the result in a few moves. */
@NullMarked
package dev.parlor.course.internal.build;

import org.jspecify.annotations.NullMarked;
