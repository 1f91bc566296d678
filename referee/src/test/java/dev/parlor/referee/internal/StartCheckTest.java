package dev.parlor.referee.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartCheckTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("plain.py"), "print()");
        Files.createDirectories(folder.resolve("lib"));
        assertThat(Files.writeString(folder.resolve("crlf.sh"), "#!/bin/sh\r\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain.py      | is not on PATH. To run the file of that name, put ./ or its interpreter before it
            ./plain.py    | is not executable. Use chmod +x, or put its interpreter before it
            ./crlf.sh     | which is not there (the file has Windows line ends)
            ./gone        | /gone
            sh -e gone.sh | /gone.sh
            sh -X a b.py  | /b.py
            sh -cp gone A | /gone
            """)
    void whyACommandCannotStartIsSaidWithoutRunningIt(String command, String ending) {
        assertThatThrownBy(() -> Program.in(folder, command).checkFiles())
                .hasMessageStartingWith("cannot start [")
                .hasMessageEndingWith(ending);
    }
}
