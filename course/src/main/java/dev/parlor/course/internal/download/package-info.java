/** Reads a class's download into one clean folder for each team, and fills in Canvas's gradebook. */
@NullMarked
package dev.parlor.course.internal.download;

import org.jspecify.annotations.NullMarked;
