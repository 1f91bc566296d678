/** Training and measuring the trick game's champion. */
@NullMarked
package dev.parlor.bench.tricks;

import org.jspecify.annotations.NullMarked;
