/** What a teacher writes in course.toml. */
@NullMarked
package dev.parlor.course.internal.settings;

import org.jspecify.annotations.NullMarked;
