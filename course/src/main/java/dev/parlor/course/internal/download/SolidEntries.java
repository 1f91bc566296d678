package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The entries of a tarball or a 7z. These can be read only in order, so what may be wanted goes into a spool. */
final class SolidEntries {
    /** A tar header may claim a name of any length, which the library would read into memory. */
    private static final int HEADER_BYTES = 64 << 10;

    private final Spool spool;
    private final String path;
    private final ArchiveLimits limits;

    SolidEntries(Spool spool, String path, ArchiveLimits limits) {
        this.spool = spool;
        this.path = path;
        this.limits = limits;
    }

    List<Item> listTar(InputStream in) throws IOException {
        HeaderMeter meter = new HeaderMeter(in);
        TarArchiveInputStream tar = new TarArchiveInputStream(meter, UTF_8.name());
        List<Item> items = new ArrayList<>();
        Map<String, Item> byName = new HashMap<>();
        for (TarArchiveEntry entry = meter.next(tar); entry != null; entry = meter.next(tar)) {
            if (!entry.isCheckSumOK()) {
                throw new Unreadable("is damaged, or is not an archive");
            }
            String name = entry.getName();
            count(name, Math.max(entry.getSize(), entry.getRealSize()));
            Item item;
            if (entry.isDirectory()) {
                item = Item.Folder.of(name, List.of());
            } else if (entry.isLink()) {
                // A hard link is how tar writes a second name of an earlier entry.
                item = byName.getOrDefault(entry.getLinkName(), new Item.Special(name))
                        .named(name);
            } else if (entry.isSymbolicLink() || entry.isFIFO() || entry.isBlockDevice() || entry.isCharacterDevice()) {
                item = new Item.Special(name);
            } else {
                item = file(name, entry.getRealSize(), new UnixMode(entry.getMode()), tar);
            }
            tar.transferTo(OutputStream.nullOutputStream());
            items.add(item);
            byName.put(name, item);
        }
        // The compressor compares its checksum only at the end.
        in.readNBytes(HEADER_BYTES);
        if (items.isEmpty()) {
            throw new Unreadable("is empty, or is not an archive");
        }
        return items;
    }

    List<Item> listSevenZip(FileChannel file) throws IOException {
        List<Item> items = new ArrayList<>();
        try (SevenZFile archive = SevenZFile.builder()
                .setSeekableByteChannel(file.position(0))
                .setMaxMemoryLimitKiB(Archive.MEMORY_KIBIBYTES)
                .get()) {
            InputStream current = currentEntryOf(archive);
            for (SevenZArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                String name = Objects.requireNonNullElse(entry.getName(), "unnamed");
                count(name, entry.getSize());
                UnixMode mode = new UnixMode(entry.getWindowsAttributes() >>> 16);
                if (entry.isDirectory()) {
                    items.add(Item.Folder.of(name, List.of()));
                } else {
                    items.add(mode.isSpecial() ? new Item.Special(name) : file(name, entry.getSize(), mode, current));
                }
            }
        }
        return items;
    }

    /** Both formats give exactly the size that they claim, so a bomb is refused before it is unpacked. */
    private void count(String name, long size) {
        limits.list(name, path);
        limits.read(size, path + "/" + name);
    }

    private Item file(String name, long size, UnixMode mode, InputStream in) throws IOException {
        Item.File passedOver = new Item.File(name, size, mode.isExecutable(), () -> {
            throw new Unreadable("was passed over in its archive");
        });
        boolean isTooLarge = size > ArchiveLimits.KEPT_BYTES && !Archive.isArchive(passedOver);
        if (limits.isForTeam() && (isTooLarge || Clutter.coversPath(EntryPaths.tidy(name)))) {
            return passedOver;
        }
        return new Item.File(name, size, mode.isExecutable(), spool.append(in, counted -> {}));
    }

    private static InputStream currentEntryOf(SevenZFile archive) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return archive.read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return archive.read(buffer, offset, length);
            }
        };
    }

    /** Counts what is read between one entry's data and the next's. */
    private final class HeaderMeter extends FilterInputStream {
        private boolean isInHeader;
        private long headerBytes;

        HeaderMeter(InputStream in) {
            super(in);
        }

        @Nullable
        TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
            isInHeader = true;
            headerBytes = 0;
            TarArchiveEntry entry = tar.getNextEntry();
            isInHeader = false;
            limits.read(headerBytes, path);
            return entry;
        }

        @Override
        public int read() throws IOException {
            meter(1);
            return super.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            meter(count);
            return count;
        }

        private void meter(int count) throws IOException {
            headerBytes += Math.max(count, 0);
            if (isInHeader && headerBytes > HEADER_BYTES) {
                throw new Unreadable("is damaged: an entry's header is over " + (HEADER_BYTES >> 10) + " KiB");
            }
        }
    }
}
