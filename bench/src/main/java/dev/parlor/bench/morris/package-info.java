/** Training and measuring the Lasker Morris engine. */
@NullMarked
package dev.parlor.bench.morris;

import org.jspecify.annotations.NullMarked;
