package dev.parlor.cli.internal;

import dev.parlor.internal.CommandWords;
import dev.parlor.io.internal.Console;
import dev.parlor.io.internal.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the usual commands once, in a scratch folder, so that the launcher can keep the classes that they load. */
public final class ClassWarmUp {
    private ClassWarmUp() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("parlor-warm-up");
        try {
            Context context = new Context(Console.system(), Map.of("PARLOR_HOME", folder.toString()));
            String program = CommandWords.join(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-version"));
            Path tournament = Files.writeString(
                    folder.resolve("t.toml"), "game = 'laskermorris'\n[agents]\na = '@random'\nb = '@random'");
            Parlor.run(context, "match", "laskermorris", "@random", program, "--order", "given");
            Parlor.run(context, "tournament", tournament.toString());
            Parlor.run(context, "standings", "--json");
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
