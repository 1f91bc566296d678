/** Internal: the commands of the web lobby. */
@NullMarked
package dev.parlor.cli.internal.web;

import org.jspecify.annotations.NullMarked;
