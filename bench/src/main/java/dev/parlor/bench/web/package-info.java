/** The web lobby under load. */
@NullMarked
package dev.parlor.bench.web;

import org.jspecify.annotations.NullMarked;
