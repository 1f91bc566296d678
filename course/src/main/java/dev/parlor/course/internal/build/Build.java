package dev.parlor.course.internal.build;

import java.util.List;

/**
 * What came of building and trying a submission. All of its texts but the command are safe to print.
 *
 * @param problem empty if it is ready; otherwise a line that sums it up, and then the compiler's or the program's words
 * @param command what plays, from the built folder
 * @param notes what was detected, mended, tried and taken
 * @param log the start of the commands and their output
 */
public record Build(
        boolean isReady, String problem, String language, String command, List<String> notes, String log, Speed speed) {
    public Build {
        notes = List.copyOf(notes);
    }

    public static Build broken(String problem) {
        return new Build(false, problem, "", "", List.of(), "", Speed.UNKNOWN);
    }
}
