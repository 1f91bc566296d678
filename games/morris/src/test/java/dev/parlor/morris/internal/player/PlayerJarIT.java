package dev.parlor.morris.internal.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PlayerJarIT {
    @Test
    void theJarPlaysAWholeGameAloneAndWritesNothingButMoves() throws IOException, InterruptedException {
        Process player = start("level=5");
        try (BufferedReader from = player.inputReader(UTF_8);
                PrintStream to = new PrintStream(player.getOutputStream(), true, UTF_8)) {
            to.println("blue");
            Position position = Position.start();
            for (boolean itsTurn = true; position.outcome().isEmpty(); itsTurn = !itsTurn) {
                Move move = itsTurn
                        ? Move.parse(from.readLine())
                        : position.legalMoves().get(0);
                if (!itsTurn) {
                    to.println(move);
                }
                position = position.play(move).orThrow();
            }
            to.println("END");
            assertThat(from.readLine()).isNull();
            assertThat(player.waitFor()).isZero();
        } finally {
            player.destroy();
        }
    }

    @Test
    void theJarTakesAPositionInWhichOrangeIsDue() throws IOException, InterruptedException {
        Process player = start("nodes=5000");
        try (PrintStream to = new PrintStream(player.getOutputStream(), true, UTF_8)) {
            to.println("position oo.....b.....b......b... o 0 4 0\norange");
        }
        assertThat(player.inputReader(UTF_8).lines()).singleElement().asString().startsWith("h2 a7 ");
        assertThat(player.waitFor()).isZero();
    }

    @Test
    void aBadSettingIsRefusedOnStandardError() throws IOException, InterruptedException {
        Process player = start("level=9");
        assertThat(player.errorReader(UTF_8).lines()).singleElement().asString().contains("level", "1 to 8");
        assertThat(player.waitFor()).isEqualTo(2);
    }

    @Test
    void theJarHoldsNoLibraryAndNoCommand() throws IOException {
        try (ZipFile jar = new ZipFile("target/parlor-morris-player.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .contains("dev/parlor/io/internal/ParlorHome.class")
                    .allMatch(name -> name.startsWith("dev/parlor/") && !name.contains("/command/"));
        }
    }

    private static Process start(String setting) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-Xmx256m", "-jar", "target/parlor-morris-player.jar", setting).start();
    }
}
