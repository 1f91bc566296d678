/** What has happened in a course: submissions, builds, the teacher's decisions, and games. */
@NullMarked
package dev.parlor.course.internal.history;

import org.jspecify.annotations.NullMarked;
