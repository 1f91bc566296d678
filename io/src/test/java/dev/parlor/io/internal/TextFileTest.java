package dev.parlor.io.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16LE,false",
        "UTF-16BE,true",
        "UTF-16BE,false",
        "windows-1252,false"
    })
    void everyCommonEncodingReadsAlike(String charset, boolean marked) throws IOException {
        Path file = Files.writeString(
                folder.resolve("f"), (marked ? "\ufeff" : "") + "Zoë\r\nb\rc\n", Charset.forName(charset));

        assertThat(TextFile.read(file)).isEqualTo("Zoë\nb\nc\n");
    }

    @Test
    void aFileCutOffInsideACharacterIsStillUtf8() throws IOException {
        byte[] bytes = "Zoë Zoë".getBytes(UTF_8);

        assertThat(TextFile.read(Files.write(folder.resolve("f"), Arrays.copyOf(bytes, bytes.length - 1))))
                .isEqualTo("Zoë Zo");
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        Path huge = folder.resolve("huge");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((TextFile.MAX_MEBIBYTES << 20) + 1);
        }

        assertThatThrownBy(() -> TextFile.read(huge)).hasMessageEndingWith("huge is over the limit of 64 MiB");
        assertThatThrownBy(() -> TextFile.read(folder)).hasMessageEndingWith("is a folder, not a file");
        assertThatThrownBy(() -> TextFile.read(folder.resolve("gone")))
                .hasMessageEndingWith("gone: no such file or folder");
    }
}
