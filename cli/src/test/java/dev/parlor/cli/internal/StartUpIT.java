package dev.parlor.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartUpIT {
    @ParameterizedTest
    @ValueSource(strings = {"match laskermorris @random @random --json", "bot tricks @random --help"})
    void matchAndBotLoadNeitherDataBindingNorAGamesCommands(String words, @TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(Launched.jar((Object[]) words.split(" ")));
        command.add(1, "-Xlog:class+load:file=classes.txt");

        assertThat(Launched.in(folder, command).finish().status()).isZero();
        assertThat(Files.readAllLines(folder.resolve("classes.txt")))
                .anyMatch(line -> line.contains("dev.parlor.morris."))
                .noneMatch(line -> line.contains("jackson.databind") || line.contains(".internal.command."));
    }
}
