package dev.parlor.bench.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.Chance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one made-up team hands in.
 *
 * @param uploads the files by the names that Canvas keeps for them
 * @param fault why it cannot play, or empty
 */
record SampleSubmission(Map<String, byte[]> uploads, String fault) {
    private static final int FILES_IN_A_VENV = 200;

    static SampleSubmission of(String team, SampleProject project, boolean isBroken, Chance chance) {
        Map<String, String> files = project.files(team);
        String fault = isBroken ? spoil(files, project, chance) : "";
        if (files.isEmpty() || chance.below(2) == 0) {
            files.put("Report.pdf", "%PDF-1.4\n% The report of " + team + "\n%%EOF\n");
        }
        // Canvas takes no folders.
        boolean isZipped = files.keySet().stream().anyMatch(path -> path.contains("/")) || chance.below(2) == 0;
        return new SampleSubmission(isZipped ? zipped(team, files, project, chance) : loose(files, chance), fault);
    }

    private static String spoil(Map<String, String> files, SampleProject project, Chance chance) {
        String main = files.keySet().iterator().next();
        if (chance.below(6) == 0) {
            files.clear();
            return "only a report";
        }
        if (project.isPython() && chance.below(2) == 0) {
            files.computeIfPresent(
                    main, (path, source) -> source.replace("import sys\n", "import sys\nimport morrisnet\n"));
            return "missing package";
        }
        files.computeIfPresent(main, (path, source) -> source + "}\n");
        return "syntax error";
    }

    /** Canvas adds a number to the name of a file that was uploaded before. */
    private static Map<String, byte[]> loose(Map<String, String> files, Chance chance) {
        String suffix = List.of("", "-1", "-1", "-2").get(chance.below(4));
        Map<String, byte[]> uploads = new LinkedHashMap<>();
        files.forEach(
                (name, text) -> uploads.put(name.replaceFirst("(\\.\\w+)?$", suffix + "$1"), text.getBytes(UTF_8)));
        return uploads;
    }

    private static Map<String, byte[]> zipped(
            String team, Map<String, String> files, SampleProject project, Chance chance) {
        String wrapper = List.of("", team + "/", "Project 1/" + team + "-main/").get(chance.below(3));
        boolean isFromAMac = chance.below(3) == 0;
        Map<String, byte[]> entries = new LinkedHashMap<>();
        files.forEach((path, text) -> {
            entries.put(wrapper + path, text.getBytes(UTF_8));
            if (isFromAMac) {
                entries.put("__MACOSX/" + (wrapper + path).replaceFirst("[^/]+$", "._$0"), new byte[] {0, 5, 22, 7});
            }
        });
        if (project.isPython() && chance.below(2) == 0) {
            entries.put(wrapper + "venv/pyvenv.cfg", "home = /usr/local/bin\n".getBytes(UTF_8));
            for (int file = 0; file < FILES_IN_A_VENV; file++) {
                entries.put(
                        wrapper + "venv/lib/python3.12/site-packages/tool/part" + file + ".py",
                        "if __name__ == \"__main__\":\n    print(input())\n".getBytes(UTF_8));
            }
        }
        return Map.of(chance.below(3) == 0 ? "project-1.zip" : "project.zip", Zip.of(entries));
    }
}
