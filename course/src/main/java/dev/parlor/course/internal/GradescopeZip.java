package dev.parlor.course.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.course.internal.settings.CourseFile;
import dev.parlor.course.internal.settings.Grading;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.PlayerSpec;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes the zip from which Gradescope builds an autograder: Parlor, course.toml, and the teacher's own players. */
public final class GradescopeZip {
    private static final int EXECUTABLE = 0100755;
    private static final int PLAIN = 0100644;

    private GradescopeZip() {}

    /**
     * No team's files, games or marks go into it.
     *
     * @param jar Parlor itself
     * @return what the teacher should know, safe to print
     */
    public static List<String> write(Course course, Path jar, Path zip) {
        CourseFile settings = course.settings();
        if (settings.gradings().stream().noneMatch(Grading::needsNoOtherTeam)) {
            throw new BadInputException(
                    course.home().settings()
                            + " has no [[grading]] table with an opponent or a check, so an autograder would have nothing to mark");
        }
        SortedMap<String, Path> files = new TreeMap<>(
                Map.of("parlor.jar", jar, "course/course.toml", course.home().settings()));
        settings.tournament().agents(course.machine()).forEach(agent -> addPlayer(agent, course.home(), files));
        if (!settings.tournament().own().variables().isEmpty()) {
            throw new BadInputException(course.home().settings() + " uses variables, which Gradescope would not have");
        }
        Path games = course.machine().home().resolve("games");
        if (Files.isDirectory(games)) {
            Folders.filesIn(games).forEach((name, file) -> files.put("home/games/" + name, file));
        }
        List<String> notes = new ArrayList<>();
        Path requirements = course.home().root().resolve("requirements.txt");
        if (!settings.environment().isEmpty()) {
            if (Files.isRegularFile(requirements)) {
                files.put("requirements.txt", requirements);
            } else {
                notes.add(
                        "The environment is not in the zip. To have its Python packages installed there, list them in "
                                + Text.escape(requirements.toString()) + ".");
            }
        }
        String setup = Resources.text("setup.sh").replace("'{environment}'", shellWord(settings.environment()));
        writeZip(zip, Map.of("setup.sh", setup, "run_autograder", Resources.text("run_autograder.sh")), files);
        return notes;
    }

    private static void addPlayer(PlayerSpec agent, CourseFolder course, Map<String, Path> files) {
        for (String name : agent.files().all().keySet()) {
            Path file = agent.workingFolder().resolve(name).normalize();
            if (!file.startsWith(course.root()) || course.secrets().stream().anyMatch(file::startsWith)) {
                throw new BadInputException("the player " + agent.name() + " needs " + file
                        + ". For Gradescope, give it a folder of its own inside the course's, and name it from there");
            }
            if (Files.isRegularFile(file)) {
                files.put("course/" + course.root().relativize(file).toString().replace(File.separatorChar, '/'), file);
            }
        }
    }

    private static String shellWord(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    private static void writeZip(Path zip, Map<String, String> scripts, Map<String, Path> files) {
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            for (Map.Entry<String, String> script : new TreeMap<>(scripts).entrySet()) {
                // A checkout on Windows may have given the scripts line ends that bash does not take.
                add(
                        out,
                        script.getKey(),
                        EXECUTABLE,
                        script.getValue().replace("\r", "").getBytes(UTF_8));
            }
            for (Map.Entry<String, Path> file : files.entrySet()) {
                add(
                        out,
                        file.getKey(),
                        Files.isExecutable(file.getValue()) ? EXECUTABLE : PLAIN,
                        Files.readAllBytes(file.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + zip, e);
        }
    }

    private static void add(ZipArchiveOutputStream out, String name, int mode, byte[] content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setUnixMode(mode);
        out.putArchiveEntry(entry);
        out.write(content);
        out.closeArchiveEntry();
    }
}
