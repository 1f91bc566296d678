package dev.parlor.course.internal.download;

import static dev.parlor.course.internal.download.Samples.contentsOf;
import static dev.parlor.course.internal.download.Samples.folder;
import static dev.parlor.course.internal.download.Samples.linkTo;
import static dev.parlor.course.internal.download.Samples.many;
import static dev.parlor.course.internal.download.Samples.sevenZip;
import static dev.parlor.course.internal.download.Samples.tar;
import static dev.parlor.course.internal.download.Samples.zip;
import static dev.parlor.course.internal.download.Samples.zipIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.course.internal.download.Samples.Unix;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CleanUpTest {
    @TempDir
    Path temp;

    private Path out;
    private List<String> remarks;

    @Test
    void clutterIsLeftOutAndCountsAgainstNoLimit() throws IOException {
        Object[] files = many(
                1_500,
                "p/myenv/lib/m%d.py",
                "p/myenv/pyvenv.cfg",
                "",
                "p/player.py",
                "1",
                "p/.git/HEAD",
                "",
                "p/__pycache__/a.pyc",
                "",
                "p/.idea/x.xml",
                "",
                "p/demo.mp4",
                new byte[33 << 20],
                "Report.PDF",
                "",
                "__MACOSX/p/._player.py",
                "",
                "p/.DS_Store",
                "",
                "p/env/board.py",
                "2");
        for (byte[] archive : List.of(zip(files), tar("gz", files))) {
            assertThat(unpack("t.zip", archive)).isEqualTo(Map.of("player.py", "1", "env/board.py", "2"));
            assertThat(remarks)
                    .contains("left out t.zip/p/myenv/", "left out t.zip/Report.PDF", "took the files out of p/")
                    .noneMatch(remark -> remark.contains("MACOSX"));
        }
    }

    @Test
    void anEnvironmentMadeInTheProjectsOwnFolderLeavesTheProject() throws IOException {
        assertThat(unpack("p/pyvenv.cfg", "", "p/Lib/x.py", "", "p/Scripts/python.exe", "", "p/player.py", ""))
                .containsOnlyKeys("player.py");
    }

    @Test
    void everyKindOfArchiveIsUnpackedWhateverItIsCalled() throws IOException {
        Object[] files = {"./p/a.py", "1", "./p/lib/b.py", "2"};
        for (byte[] archive : List.of(
                zip(files), tar("", files), tar("gz", files), tar("bzip2", files), tar("xz", files), sevenZip(files))) {
            assertThat(unpack("t.tar.gz", archive)).isEqualTo(Map.of("a.py", "1", "lib/b.py", "2"));
        }
    }

    @Test
    void aJarAndAnArchiveThatTheProgramOpensStayPacked() throws IOException {
        assertThat(unpack("p.jar", zip("A.class", ""), "p.py", "open('book.zip')", "book.zip", zip("book.txt", "")))
                .containsOnlyKeys("p.jar", "p.py", "book.zip");
    }

    @Test
    void theProgramsArchiveJoinsTheFilesBesideIt() throws IOException {
        assertThat(unpack("run.txt", "", "code.zip", zip("code/p.py", ""))).containsOnlyKeys("run.txt", "p.py");
        assertThat(unpack("p.py", "", "data.zip", zip("data/book.txt", ""))).containsOnlyKeys("p.py", "data/book.txt");
    }

    @Test
    void anArchiveOverwritesNothingBesideIt() throws IOException {
        assertThat(unpack("p.py", "new", "old.zip", zip("p.py", "old")))
                .isEqualTo(Map.of("p.py", "new", "old/p.py", "old"));
        assertThat(unpack("p.py", "same", "copy.zip", zip("p.py", "same"))).containsOnlyKeys("p.py");
    }

    @Test
    void aJavaPackageIsNoWrapper() throws IOException {
        assertThat(unpack("w/src/edu/ai/Main.java", "\ufeffpackage edu.ai;")).containsOnlyKeys("edu/ai/Main.java");
        assertThat(unpack("ai/ai/Main.java", "// Ours\r\npackage ai ;")).containsOnlyKeys("ai/Main.java");
        assertThat(unpack("out/ai/Main.class", "\1\0\7ai/Main")).containsOnlyKeys("ai/Main.class");
        assertThat(unpack("ai/Main.java", "class Main {}")).containsOnlyKeys("Main.java");
    }

    @Test
    void aPythonPackageStaysOnlyIfAnImportNeedsIt() throws IOException {
        assertThat(unpack("w/ai/main.py", "from ai.board import B")).containsOnlyKeys("ai/main.py");
        assertThat(unpack("w/ai/main.py", "from .board import B")).containsOnlyKeys("ai/main.py");
        assertThat(unpack("ai/main.py", "import aim", "ai/__init__.py", "")).containsOnlyKeys("main.py", "__init__.py");
        assertThat(unpack("ai/main.py", "from ai import B", "ai/ai.py", "")).containsOnlyKeys("main.py", "ai.py");
        assertThat(unpack("ai/main.py", "import ai.b", "ai/ai/b.py", "from . import c"))
                .containsOnlyKeys("main.py", "ai/b.py");
    }

    @Test
    void namesFromOtherSystemsAreMended() throws IOException {
        assertThat(unpack("t.zip", zip("w\\", "", "w\\lib/a.py", "", "w\\cafe\u0301.py", "", "w\\what?\033.txt", "")))
                .containsOnlyKeys("lib/a.py", "café.py", "what__.txt");
        assertThat(remarks).noneMatch(remark -> remark.contains("\033"));
        assertThat(unpack("t.zip", zipIn(Charset.forName("IBM437"), "müde.py", "")))
                .containsOnlyKeys("müde.py");
        assertThat(unpack("w\\a.py", "", "w\\venv\\b.py", "")).containsOnlyKeys("a.py");
    }

    @Test
    void aZipsUnicodeNameIsPreferredToItsLegacyOne() throws IOException {
        Path zip = Files.createTempDirectory(temp, "in").resolve("t.zip");
        try (ZipArchiveOutputStream writer = new ZipArchiveOutputStream(zip)) {
            writer.setEncoding("Shift_JIS");
            writer.setCreateUnicodeExtraFields(ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS);
            writer.putArchiveEntry(new ZipArchiveEntry("表.py"));
            writer.closeArchiveEntry();
        }
        assertThat(unpackFolder(zip)).containsOnlyKeys("表.py");
    }

    @Test
    void clashingNamesAreSettledWithARemark() throws IOException {
        assertThat(unpack("t.zip", zip("a.py", "1", "a.py", "2", "b", "3", "b/c.py", "4", "A.py", "5")))
                .containsEntry("b/c.py", "4")
                .containsEntry("A.py", "5")
                .doesNotContainValue("1")
                .doesNotContainKey("b");
        assertThat(remarks).hasSize(3).contains("took the later of two files called a.py");
    }

    @Test
    void noLinkIsWrittenOrFollowed() throws IOException {
        Path other = folder(temp.resolve("other"), "secret.py", "secret");
        assertThat(unpack("t.zip", zip("p.py", "", "out", linkTo(other.toString()), "out/secret.py", "mine")))
                .isEqualTo(Map.of("p.py", "", "out/secret.py", "mine"));
        assertThat(unpack(
                        "t.tar",
                        tar(
                                "",
                                "p.py",
                                "1",
                                new TarArchiveEntry("soft.py", TarConstants.LF_SYMLINK),
                                other + "/secret.py",
                                new TarArchiveEntry("hard.py", TarConstants.LF_LINK),
                                "../other/secret.py",
                                new TarArchiveEntry("twin.py", TarConstants.LF_LINK),
                                "p.py")))
                .isEqualTo(Map.of("p.py", "1", "twin.py", "1"));
        Path team = folder(temp.resolve("team"), "p.py", "");
        Files.createSymbolicLink(team.resolve("lib"), other);
        assertThat(unpackFolder(team)).containsOnlyKeys("p.py");
        assertThat(remarks).containsExactly("left out lib, which is a link or a device");
        assertThat(contentsOf(other)).isEqualTo(Map.of("secret.py", "secret"));
    }

    @Test
    void filesAreReadableByAllAndProgramsAreExecutable() throws IOException {
        unpack(
                "t.zip",
                zip(
                        "kept",
                        new Unix(0104700, ""),
                        "script",
                        "#!/bin/sh",
                        "elf",
                        "\177ELF",
                        "d/private",
                        new Unix(0100000, "")));
        for (String name : List.of("kept", "script", "elf", "d", ".")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out.resolve(name))))
                    .isEqualTo("rwxr-xr-x");
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out.resolve("d/private"))))
                .isEqualTo("rw-r--r--");
    }

    @Test
    void anUnreadableArchiveBesideAProgramIsOnlyARemark() throws IOException {
        assertThat(unpack("p.py", "", "old.rar", "Rar!\032\007\0")).containsOnlyKeys("p.py");
        assertThat(remarks).singleElement().asString().contains("old.rar", "RAR");
    }

    @Test
    void remarksStayFew() throws IOException {
        unpack(many(30, "%d.pdf", "p.py", ""));
        assertThat(remarks).hasSize(21).endsWith("and 10 more");
    }

    private Map<String, String> unpack(Object... pairs) throws IOException {
        return unpackFolder(folder(Files.createTempDirectory(temp, "in"), pairs));
    }

    private Map<String, String> unpackFolder(Path folder) throws IOException {
        out = Files.createTempDirectory(temp, "out");
        Path scratch = Files.createTempDirectory(temp, "scratch");
        remarks = Download.single("sample", folder, scratch).unpackInto(out);
        assertThat(scratch).isEmptyDirectory();
        return contentsOf(out);
    }
}
