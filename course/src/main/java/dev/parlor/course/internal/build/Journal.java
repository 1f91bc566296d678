package dev.parlor.course.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.CommandWords;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Sandbox;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The notes and the log of one submission's build. Both are bounded, and name no folder of this machine. */
final class Journal {
    private static final int MOST_LOG_BYTES = 32 * 1024;
    private static final int MOST_NOTES = 40;
    private static final String CUT = "\n[the rest is left out]\n";

    private final Map<String, String> standIns = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final StringBuilder log = new StringBuilder();

    /** From now on, files in this folder are named from it, after a prefix. */
    void shorten(Path folder, String prefix) {
        for (Path form : List.of(Sandbox.realPath(folder), folder)) {
            standIns.put(form + File.separator, prefix);
            standIns.put(form.toString(), prefix + ".");
        }
    }

    String withoutFolders(String text) {
        String shortened = text.replaceAll("(?m)^Picked up JAVA_TOOL_OPTIONS.*\n?", "");
        for (Map.Entry<String, String> standIn : standIns.entrySet()) {
            shortened = shortened.replace(standIn.getKey(), standIn.getValue());
        }
        return shortened;
    }

    void note(String note) {
        if (notes.size() < MOST_NOTES && !notes.contains(note)) {
            notes.add(withoutFolders(note));
        }
    }

    void log(List<String> command, String output) {
        if (log.length() <= MOST_LOG_BYTES) {
            log.append("$ ").append(Text.escape(CommandWords.join(command))).append('\n');
            withoutFolders(output)
                    .lines()
                    .forEach(line -> log.append(Problems.printable(line)).append('\n'));
        }
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    String log() {
        byte[] bytes = log.toString().getBytes(UTF_8);
        // A character that is cut in two grows by up to two bytes.
        return bytes.length <= MOST_LOG_BYTES
                ? log.toString()
                : new String(bytes, 0, MOST_LOG_BYTES - CUT.length() - 2, UTF_8) + CUT;
    }
}
