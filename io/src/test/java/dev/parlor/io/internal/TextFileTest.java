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
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void oneAccentIsEnoughInAShortFileInProseAndFarIntoALongFile(String charset) throws IOException {
        for (String before :
                List.of("#", "# These are the results of the tournament for ", "h1 a1 r0\n".repeat(20_000))) {
            String text = before + "José\n";

            assertThat(TextFile.read(Files.writeString(folder.resolve("f"), text, Charset.forName(charset))))
                    .isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileWithNoMarkMayOpenWithACommentInAnyScript(String charset) throws IOException {
        for (String comment : List.of("第一届比赛的参赛者名单和规则说明", "대회 참가자 명단과 규칙 설명", "Турнир первого курса")) {
            String text = "# " + comment + "\ngame = 'tictactoe'\n";

            assertThat(TextFile.read(Files.writeString(folder.resolve("f"), text, Charset.forName(charset))))
                    .isEqualTo(text);
        }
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
