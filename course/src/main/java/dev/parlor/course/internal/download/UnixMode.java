package dev.parlor.course.internal.download;

import java.util.Set;

/** A file's type and permissions as an archive holds them. An archive from Windows has none, which is zero. */
record UnixMode(int bits) {
    private static final int TYPE = 0xf000;

    private static final int FOLDER = 0x4000;
    private static final int OWNER_EXECUTES = 0x40;

    boolean isFolder() {
        return (bits & TYPE) == FOLDER;
    }

    /** Symbolic links, devices and sockets. A pipe is not among them: zip marks a file that it read from one so. */
    boolean isSpecial() {
        return Set.of(0xa000, 0x2000, 0x6000, 0xc000).contains(bits & TYPE);
    }

    boolean isExecutable() {
        return (bits & OWNER_EXECUTES) != 0;
    }
}
