package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** An open zip, tarball or 7z. Its first bytes say which, since people rename them. */
final class Archive implements AutoCloseable {
    /** Enough for the strongest setting of xz and of 7-Zip. */
    static final int MEMORY_KIBIBYTES = 128 << 10;

    private static final Pattern NAME =
            Pattern.compile("(?is)(.*?)\\.(zip|7z|rar|tar|tgz|tbz2?|txz|tar\\.(gz|bz2|xz|zst))");

    private final Path scratch;
    private final ArchiveLimits limits;
    private final String path;
    private final List<AutoCloseable> resources = new ArrayList<>();

    /** @param path how messages name it */
    Archive(String path, Path scratch, ArchiveLimits limits) {
        this.path = path;
        this.scratch = scratch;
        this.limits = limits;
    }

    static boolean isArchive(Item item) {
        return item instanceof Item.File && NAME.matcher(item.name()).matches();
    }

    /** The name without its ending, be that ".py" or ".tar.gz". */
    static String stemOf(String name) {
        Matcher archive = NAME.matcher(name);
        int dot = name.lastIndexOf('.');
        return archive.matches() ? archive.group(1) : dot > 0 ? name.substring(0, dot) : name;
    }

    Item.Folder open(Path file) throws IOException {
        return open(closing(FileChannel.open(file)));
    }

    /** Copies it first, because a zip is read from its end. */
    Item.Folder open(Item.File file) throws IOException {
        limits.checkReadable(file.size(), path);
        Spool copy = closing(new Spool(scratch));
        try (InputStream in = file.content().open()) {
            copy.append(in, bytes -> limits.read(bytes, path));
        }
        return open(copy.channel());
    }

    private Item.Folder open(FileChannel file) throws IOException {
        InputStream in = new BufferedInputStream(Spool.slice(file, 0, file.size()));
        in.mark(8);
        String magic = HexFormat.of().formatHex(in.readNBytes(6));
        in.reset();
        if (magic.startsWith("526172211a07")) {
            throw new Unreadable("is a RAR archive, which Parlor does not read; hand in a zip");
        }
        if (magic.startsWith("28b52ffd")) {
            throw new Unreadable("is packed with Zstandard, which Parlor does not read; hand in a zip");
        }
        if (magic.startsWith("504b03") || magic.startsWith("504b05") || magic.startsWith("504b07")) {
            return Item.Folder.of("", ZipEntries.list(file, path, limits));
        }
        SolidEntries entries = new SolidEntries(closing(new Spool(scratch)), path, limits);
        if (magic.equals("377abcaf271c")) {
            return Item.Folder.of("", entries.listSevenZip(file));
        }
        try (InputStream tar = decompress(in, magic)) {
            return Item.Folder.of("", entries.listTar(tar));
        }
    }

    private static InputStream decompress(InputStream in, String magic) throws IOException {
        if (magic.startsWith("1f8b")) {
            return GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
        }
        if (magic.startsWith("425a68")) {
            return new BZip2CompressorInputStream(in, true);
        }
        if (magic.startsWith("fd377a585a")) {
            return XZCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .setMemoryLimitKiB(MEMORY_KIBIBYTES)
                    .get();
        }
        return in;
    }

    private <T extends AutoCloseable> T closing(T resource) {
        resources.add(resource);
        return resource;
    }

    @Override
    public void close() {
        try {
            for (AutoCloseable resource : resources) {
                resource.close();
            }
        } catch (Exception e) {
            throw new HostFault("close " + Text.quote(path), new IOException(e));
        }
    }
}
