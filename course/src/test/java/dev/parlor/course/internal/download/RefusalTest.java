package dev.parlor.course.internal.download;

import static dev.parlor.course.internal.download.Samples.indexOf;
import static dev.parlor.course.internal.download.Samples.many;
import static dev.parlor.course.internal.download.Samples.sevenZip;
import static dev.parlor.course.internal.download.Samples.tar;
import static dev.parlor.course.internal.download.Samples.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.parlor.game.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"../x.py", "a/../../x.py", "..\\x.py", "/x.py", "C:\\x.py", "../x.pdf"})
    void aPathThatLeadsOutsideIsRefused(String path) throws IOException {
        assertRefused("t.zip", zip("p.py", "", path, "")).hasMessageContainingAll("outside", "x.p");
        assertRefused("t.tgz", tar("gz", "p.py", "", path, "")).hasMessageContainingAll("outside", "x.p");
    }

    @Test
    void theLimitsThemselvesAreAllowed() throws IOException {
        byte[] files = zip(many(999, "%d.py", "book", new byte[32 << 20]));
        submission("1.zip", zip("2.zip", zip("3.zip", files))).unpackInto(temp.resolve("out"));
        assertThat(temp.resolve("out").toFile().list()).hasSize(1_000);
    }

    @Test
    void oneStepPastALimitIsRefused() throws IOException {
        assertRefused("t.zip", zip(many(1_001, "%04d.py"))).hasMessageContainingAll("limit of 1000", "1000.py");
        assertRefused("t.tgz", tar("gz", "a.py", "1", "book", new byte[32 << 20]))
                .hasMessageContainingAll("32 MiB", "book");
        assertRefused("1.zip", zip("2.zip", zip("3.zip", zip("4.zip", zip("p.py", "")))))
                .hasMessageContaining("1.zip/2.zip/3.zip/4.zip");
        assertRefused("t.zip", zip(many(51, "%d.zip"))).hasMessageContaining("more archives");
        assertRefused("t.zip", zip("a/".repeat(20_000) + "p.py", "")).hasMessageContaining("folders are nested");
        assertRefused("t.zip", zip("é".repeat(128), "")).hasMessageContaining("255 bytes");
    }

    @Test
    void aZipThatUnderstatesASizeIsRefusedAllTheSame() throws IOException {
        byte[] zip = zip("book", new byte[33 << 20]);
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(indexOf(zip) + 24, 1);
        assertRefused("t.zip", zip).hasMessageContaining("32 MiB");
    }

    @Test
    void evenClutterHasACap() throws IOException {
        TarArchiveEntry huge = new TarArchiveEntry("venv/zeros");
        huge.setSize(1L << 32);
        assertRefused("t.tar", headerOf(huge)).hasMessageContainingAll("512 MiB", "venv/zeros");
        assertRefused("t.zip", listedAgain(zip("venv/a", ""), 100_001)).hasMessageContaining("more entries");
        assertRefused("t.zip", listedAgain(zip("n".repeat(60_000), ""), 300)).hasMessageContaining("16 MiB");
        assertRefused("t.tar", tarOfLongNames(400, 100)).hasMessageContaining("16 MiB");
        assertRefused("t.tar", tarOfLongNames(1, 200)).hasMessageContaining("header is over");
    }

    @Test
    void anUnreadableArchiveIsRefusedWithItsReason() throws IOException {
        byte[] zip = zip("p.py", "print()");
        assertRefused("t.zip", Arrays.copyOf(zip, zip.length / 2)).hasMessage("\"t.zip\" is damaged or cut short");
        assertRefused("t.zip", new byte[0]).hasMessageContaining("is empty");
        assertRefused("t.zip", "Rar!\032\007\0".getBytes(UTF_8)).hasMessageContaining("RAR");
        zip[indexOf(zip) + 16] ^= 1;
        assertRefused("t.zip", zip).hasMessageContainingAll("t.zip/p.py", "checksum");
        zip[indexOf(zip) + 8] |= 1;
        assertRefused("t.zip", zip).hasMessageContaining("encrypted");
    }

    @Test
    void aReportAloneIsRefused() throws IOException {
        assertRefused("report.pdf", new byte[1]).hasMessage("no file of a program was handed in: left out report.pdf");
    }

    @Test
    void anyDamageIsTheTeamsFault() throws IOException {
        Object[] files = {"w/a.py", "print(1)\n".repeat(20), "w/b.py", "print(2)"};
        Random random = new Random(1);
        for (byte[] whole : List.of(
                zip(files), tar("", files), tar("gz", files), tar("bzip2", files), tar("xz", files), sevenZip(files))) {
            for (int trial = 0; trial < 100; trial++) {
                byte[] damaged = whole.clone();
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
                Submission submission = submission("t.zip", damaged);
                Path out = Files.createTempDirectory(temp, "out");
                Throwable thrown = catchThrowable(() -> submission.unpackInto(out));
                if (thrown != null) {
                    assertThat(thrown).isInstanceOf(BadInputException.class);
                }
            }
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsTheHostsFault() throws IOException {
        Path blocked = Files.createFile(temp.resolve("file")).resolve("folder");
        Path zip = Files.write(temp.resolve("t.zip"), zip("p.py", ""));
        assertThatThrownBy(() -> Download.single("sample", zip, blocked).unpackInto(temp.resolve("out")))
                .isInstanceOf(UncheckedIOException.class);
        assertThatThrownBy(() -> Download.single("sample", zip, temp).unpackInto(blocked))
                .isInstanceOf(UncheckedIOException.class);
    }

    /** A zip of one entry, with that entry in its index many times. */
    private static byte[] listedAgain(byte[] zip, int times) {
        int start = indexOf(zip);
        int end = zip.length - 22;
        ByteBuffer longer =
                ByteBuffer.allocate(zip.length + (times - 1) * (end - start)).order(ByteOrder.LITTLE_ENDIAN);
        longer.put(zip, 0, start);
        for (int copy = 0; copy < times; copy++) {
            longer.put(zip, start, end - start);
        }
        return longer.put(zip, end, 22)
                .putInt(longer.capacity() - 10, times * (end - start))
                .array();
    }

    /** Made by hand, because the library takes quadratic time to write a long name. */
    private static byte[] tarOfLongNames(int entries, int blocksInName) {
        byte[] name = "n".repeat(512 * blocksInName).getBytes(UTF_8);
        TarArchiveEntry longName = new TarArchiveEntry("././@LongLink", TarConstants.LF_GNUTYPE_LONGNAME);
        longName.setSize(name.length);
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        for (int entry = 0; entry < entries; entry++) {
            tar.writeBytes(headerOf(longName));
            tar.writeBytes(name);
            tar.writeBytes(headerOf(new TarArchiveEntry("n")));
        }
        return tar.toByteArray();
    }

    private static byte[] headerOf(TarArchiveEntry entry) {
        byte[] header = new byte[512];
        entry.writeEntryHeader(header);
        return header;
    }

    private Submission submission(String name, byte[] bytes) throws IOException {
        return Download.single("sample", Files.write(temp.resolve(name), bytes), temp.resolve("scratch"));
    }

    private AbstractThrowableAssert<?, ? extends Throwable> assertRefused(String name, byte[] bytes)
            throws IOException {
        Submission submission = submission(name, bytes);
        Throwable thrown = catchThrowable(() -> submission.unpackInto(temp.resolve("out")));
        assertThat(temp.resolve("out")).doesNotExist();
        return assertThat(thrown).isInstanceOf(BadInputException.class);
    }
}
