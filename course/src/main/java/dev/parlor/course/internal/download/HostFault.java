package dev.parlor.course.internal.download;

import dev.parlor.internal.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A failure of this machine. It has its own type so that it passes the places that blame an archive for the rest. */
final class HostFault extends UncheckedIOException {
    private static final long serialVersionUID = 1L;

    HostFault(String doing, IOException cause) {
        super("cannot " + doing + ": " + IoErrors.explain(cause), cause);
    }
}
