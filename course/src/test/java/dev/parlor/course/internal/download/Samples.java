package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Makes folders and archives from pairs of a path and its content: a text, bytes, or a {@link Unix} entry. */
final class Samples {
    private Samples() {}

    record Unix(int mode, String text) {}

    static Unix linkTo(String target) {
        return new Unix(0120777, target);
    }

    static byte[] zip(Object... pairs) throws IOException {
        return zipIn(UTF_8, pairs);
    }

    static byte[] zipIn(Charset names, Object... pairs) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding(names.name());
            for (int at = 0; at < pairs.length; at += 2) {
                String name = (String) pairs[at];
                // The library would mend backslashes, and Windows does not.
                ZipArchiveEntry entry = new ZipArchiveEntry(name) {
                    @Override
                    public String getName() {
                        return name;
                    }
                };
                if (pairs[at + 1] instanceof Unix unix) {
                    entry.setUnixMode(unix.mode());
                }
                zip.putArchiveEntry(entry);
                zip.write(bytesOf(pairs[at + 1]));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** @param compressor gz, bzip2, xz, or the empty string */
    static byte[] tar(String compressor, Object... pairs) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream out = compressor.isEmpty()
                ? bytes
                : new CompressorStreamFactory().createCompressorOutputStream(compressor, bytes);
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, UTF_8.name())) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            for (int at = 0; at < pairs.length; at += 2) {
                if (pairs[at] instanceof TarArchiveEntry link) {
                    link.setLinkName((String) pairs[at + 1]);
                    tar.putArchiveEntry(link);
                } else {
                    TarArchiveEntry entry = new TarArchiveEntry((String) pairs[at], true);
                    entry.setSize(bytesOf(pairs[at + 1]).length);
                    tar.putArchiveEntry(entry);
                    tar.write(bytesOf(pairs[at + 1]));
                }
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    static byte[] sevenZip(Object... pairs) throws IOException {
        SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
        try (SevenZOutputFile archive = new SevenZOutputFile(bytes)) {
            for (int at = 0; at < pairs.length; at += 2) {
                SevenZArchiveEntry entry = new SevenZArchiveEntry();
                entry.setName((String) pairs[at]);
                archive.putArchiveEntry(entry);
                archive.write(bytesOf(pairs[at + 1]));
                archive.closeArchiveEntry();
            }
            archive.finish();
            return Arrays.copyOf(bytes.array(), (int) bytes.size());
        }
    }

    static Path folder(Path folder, Object... pairs) throws IOException {
        Files.createDirectories(folder);
        for (int at = 0; at < pairs.length; at += 2) {
            Path file = folder.resolve((String) pairs[at]);
            Files.createDirectories(file.getParent());
            Files.write(file, bytesOf(pairs[at + 1]));
        }
        return folder;
    }

    /** Empty files, named by a format with one number. */
    static Object[] many(int count, String format, Object... morePairs) {
        Stream<Object> numbered =
                IntStream.range(0, count).boxed().flatMap(number -> Stream.of(format.formatted(number), ""));
        return Stream.concat(numbered, Stream.of(morePairs)).toArray();
    }

    /** Where a zip's index describes its first entry. */
    static int indexOf(byte[] zip) {
        return new String(zip, ISO_8859_1).indexOf("PK\1\2");
    }

    /** Each file's text by its path. */
    static Map<String, String> contentsOf(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                contents.put(
                        folder.relativize(path).toString().replace('\\', '/'),
                        new String(Files.readAllBytes(path), UTF_8));
            }
        }
        return contents;
    }

    private static byte[] bytesOf(Object content) {
        return content instanceof byte[] bytes
                ? bytes
                : (content instanceof Unix unix ? unix.text() : (String) content).getBytes(UTF_8);
    }
}
