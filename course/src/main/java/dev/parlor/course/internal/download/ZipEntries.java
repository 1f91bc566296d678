package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The entries of a zip, which stay readable for as long as its file is open. */
final class ZipEntries {
    /** What the zip format means by a name that is not marked as Unicode. */
    private static final Charset LEGACY = Charset.forName("IBM437");

    private ZipEntries() {}

    static List<Item> list(FileChannel file, String path, ArchiveLimits limits) throws IOException {
        // The library reads the whole list of entries into memory before they can be counted.
        CappedChannel capped =
                new CappedChannel(file, ArchiveLimits.INDEX_BYTES, () -> ArchiveLimits.indexTooLarge(path));
        // Without the entries' own headers, opening is quick, and damage to one entry harms only that one.
        // The library's own handling of Unicode names takes quadratic time when a name is repeated.
        ZipFile zip = ZipFile.builder()
                .setUseUnicodeExtraFields(false)
                .setSeekableByteChannel(limits.isForTeam() ? capped : file)
                .setIgnoreLocalFileHeader(true)
                .get();
        capped.lift();
        List<Item> items = new ArrayList<>();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {

            if (limits.isForTeam() && entry.getGeneralPurposeBit().usesEncryption()) {
                throw Unreadable.encrypted();
            }
            String name = nameOf(entry);
            limits.list(name, path);
            UnixMode mode = new UnixMode(entry.getUnixMode());
            if (name.endsWith("/") || name.endsWith("\\") || mode.isFolder()) {
                items.add(Item.Folder.of(name, List.of()));
            } else if (mode.isSpecial()) {
                items.add(new Item.Special(name));
            } else {
                items.add(new Item.File(name, entry.getSize(), mode.isExecutable(), () -> {
                    // Entries can share their bytes, so a small zip can take any amount of reading.
                    limits.read(entry.getCompressedSize(), path + "/" + name);
                    return open(zip, entry);
                }));
            }
        }
        return items;
    }

    /** Many tools write UTF-8 without saying so, and other text is almost never valid UTF-8. */
    private static String nameOf(ZipArchiveEntry entry) {
        byte[] name = entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? unicode.getUnicodeName()
                : entry.getRawName();
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(name)).toString();
        } catch (CharacterCodingException notUnicode) {
            return new String(name, LEGACY);
        }
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw Unreadable.encrypted();
        }
        // Stored, Deflate, Deflate64 and bzip2. The other methods need native code, or memory without a limit.
        if (!Set.of(0, 8, 9, 12).contains(entry.getMethod())) {
            throw new Unreadable("is packed by a method that Parlor does not read; hand in an ordinary zip");
        }
        // Finding where an entry starts moves the position that all threads share. Reading it does not.
        synchronized (zip) {
            return verified(zip.getInputStream(entry), entry.getCrc());
        }
    }

    /** The library does not compare checksums. */
    private static InputStream verified(InputStream in, long checksum) {
        return new CheckedInputStream(in, new CRC32()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0 && getChecksum().getValue() != checksum) {
                    throw new Unreadable("is damaged: its checksum is wrong");
                }
                return count;
            }
        };
    }
}
