package dev.parlor.io.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aReaderOfTheOldFileStillGetsAllOfIt() throws IOException {
        Path file = Files.writeString(folder.resolve("grades.csv"), "old grades");
        try (InputStream reader = Files.newInputStream(file)) {
            OutputFile.write(file, "new");

            assertThat(reader).hasContent("old grades");
        }
        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
    }

    @Test
    void aFileKeepsItsPermissionsAndANewOneGetsTheUsual() throws IOException {
        Path old = Files.createFile(folder.resolve("old"));
        OutputFile.write(folder.resolve("new"), "text");
        assertThat(Files.getPosixFilePermissions(folder.resolve("new"))).isEqualTo(Files.getPosixFilePermissions(old));

        Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-rw----"));
        OutputFile.write(old, "text");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(old)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aSymlinkStaysWhetherOrNotItsFileExists() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        for (String text : List.of("first", "second")) {
            OutputFile.write(link, text);

            assertThat(link).isSymbolicLink();
            assertThat(folder.resolve("file")).hasContent(text);
        }
    }

    @Test
    void aLoopOfSymlinksIsAnError() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));

        assertThatThrownBy(() -> OutputFile.write(link, "text"))
                .hasMessage("cannot write " + link)
                .cause()
                .hasMessageContaining("loop");
    }

    @Test
    void aNamedPipeIsWrittenTo() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        try {
            OutputFile.write(pipe, "text");

            assertThat(Files.isRegularFile(pipe)).isFalse();
            assertThat(reader.getInputStream()).hasContent("text");
        } finally {
            reader.destroy();
        }
    }
}
