package dev.parlor.course.internal.download;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Something in a folder or an archive. Nothing is read until it is asked for, so clutter costs nothing. */
sealed interface Item {
    String name();

    Item named(String name);

    /** @param size what the folder or archive claims, which may be a lie */
    record File(String name, long size, boolean isExecutable, Content content) implements Item {
        @Override
        public File named(String name) {
            return new File(name, size, isExecutable, content);
        }
    }

    record Folder(String name, Listing listing) implements Item {
        static Folder of(String name, List<Item> items) {
            return new Folder(name, () -> items);
        }

        @Override
        public Folder named(String name) {
            return new Folder(name, listing);
        }

        /** What lies directly in it, in the order of the names. */
        List<Item> items() throws IOException {
            return EntryPaths.nest(listing.list());
        }
    }

    /** A link, a device or a pipe. */
    record Special(String name) implements Item {
        @Override
        public Special named(String name) {
            return new Special(name);
        }
    }

    /** An entry whose path is absolute or climbs with "..". Its name is that path. */
    record Escaping(String name) implements Item {
        @Override
        public Escaping named(String name) {
            return new Escaping(name);
        }
    }

    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    /** Lists items whose names may be whole paths, as an archive's are. */
    @FunctionalInterface
    interface Listing {
        List<Item> list() throws IOException;
    }
}
