/** The test that every game passes. Extend {@link dev.parlor.testkit.GameContract}. */
@NullMarked
package dev.parlor.testkit;

import org.jspecify.annotations.NullMarked;
