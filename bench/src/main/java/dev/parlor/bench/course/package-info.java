/** Made-up classes, for trying a course at any size. */
@NullMarked
package dev.parlor.bench.course;

import org.jspecify.annotations.NullMarked;
