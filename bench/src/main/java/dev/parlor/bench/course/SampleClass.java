package dev.parlor.bench.course;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Chance;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a Canvas bulk download of mixed Lasker Morris submissions, and prints what each team handed in. A smaller
 * class is the start of a larger one with the same seed.
 *
 * <p>Usage: {@code SampleClass N OUT.zip [SEED]}
 */
public final class SampleClass {
    private static final int MOST_TEAMS = 1_000;
    private static final List<SampleProject> PROJECTS = List.of(SampleProject.values());
    private static final List<String> MOODS = words("bold calm deft glad keen merry quick shy sly wise");
    private static final List<String> COLOURS = words("amber blue coral gold green grey pink plum red teal");
    private static final List<String> ANIMALS = words("ant bee cat doe elk fox gnu hen ibis jay");

    private SampleClass() {}

    public static void main(String[] args) throws IOException {
        try {
            if (args.length < 2 || args.length > 3) {
                throw new BadInputException("usage: SampleClass N OUT.zip [SEED]");
            }
            int teams = (int) Text.wholeNumber("N", args[0], 1, MOST_TEAMS);
            long seed = args.length == 3 ? Text.wholeNumber("SEED", args[2], 0, Long.MAX_VALUE) : 1;
            Files.write(Path.of(args[1]), download(teams, Chance.seeded(seed)));
        } catch (BadInputException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static byte[] download(int teams, Chance chance) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int index = 0; index < teams; index++) {
            String team = MOODS.get(index / 100) + COLOURS.get(index / 10 % 10) + ANIMALS.get(index % 10);
            // Kinds take turns, so that even a small class has them all.
            SampleProject project = PROJECTS.get(index % PROJECTS.size());
            SampleSubmission submission = SampleSubmission.of(team, project, index % 10 == 9, chance);
            boolean isLate = chance.below(8) == 0;
            String prefix = team + (isLate ? "_LATE_" : "_") + (10_001 + index) + "_";
            submission
                    .uploads()
                    .forEach((name, bytes) -> files.put(prefix + (500_001 + files.size()) + "_" + name, bytes));
            System.out.println(
                    String.join("\t", team, project.name(), isLate ? "late" : "on time", submission.fault()));
        }
        return Zip.of(files);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
