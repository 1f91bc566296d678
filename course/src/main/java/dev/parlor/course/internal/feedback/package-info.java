/** The page that tells one team how it did: a single file that works offline. */
@NullMarked
package dev.parlor.course.internal.feedback;

import org.jspecify.annotations.NullMarked;
