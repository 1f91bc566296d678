package dev.parlor.course.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.course.internal.download.Download;
import dev.parlor.course.internal.download.Submission;
import dev.parlor.course.internal.history.Entry;
import dev.parlor.course.internal.history.History;
import dev.parlor.course.internal.history.Team;
import dev.parlor.game.BadInputException;
import dev.parlor.internal.Sha256;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Cores;
import dev.parlor.runner.internal.Launcher;
import dev.parlor.tournament.internal.OpenTournament;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a download into a course, and builds and tries what is new. */
public final class Importer {
    private final Course course;
    private final History history;
    private final Launcher launcher;
    private final SideBySide workers;
    private final Monitor monitor;

    /** A submission that lies unpacked in {@code folder}, or was refused. */
    private record Unpacked(Path folder, String digest, List<String> notes, String refusal) {}

    public Importer(Course course, int concurrency, Cores cores, Monitor monitor) {
        this(course, course.launcher(), new SideBySide(concurrency, cores), monitor);
    }

    Importer(Course course, Launcher launcher, SideBySide workers, Monitor monitor) {
        this.course = course;
        this.launcher = launcher;
        this.workers = workers;
        this.monitor = monitor;
        history = course.history();
    }

    /**
     * Imports a download. Teams that it lacks stay as they are.
     *
     * @param path null to import nothing, and only try the broken teams again
     * @param team the one team that {@code path} is from, or null if it is a whole class's
     */
    public ImportReport run(@Nullable Path path, @Nullable String team) throws InterruptedException {
        Map<String, Integer> before = new HashMap<>();
        history.teams()
                .forEach(known -> before.put(known.name(), known.current().number()));
        if (path != null) {
            takeIn(path, team);
        }
        new Builds(course, launcher).update(true, workers, monitor);
        course.settings().teams().keySet().stream()
                .filter(name -> history.find(name).isEmpty())
                .forEach(name ->
                        monitor.note("course.toml has [teams." + Text.escape(name) + "], but there is no such team."));
        return ImportReport.of(course, before);
    }

    void takeIn(Path path, @Nullable String team) throws InterruptedException {
        if (!Files.exists(path)) {
            throw new BadInputException("there is no file or folder " + path);
        }
        if (course.data().root().startsWith(path.toAbsolutePath().normalize())) {
            throw new BadInputException(
                    path + " holds the course itself. Name the download, or a folder of submissions");
        }
        Path scratch = course.data().scratch();
        Folders.delete(scratch);
        Path workspace = Folders.make(scratch.resolve("download"));
        try {
            if (team != null) {
                takeIn(List.of(Download.single(team, path, workspace)), true);
                return;
            }
            try (Download download = Download.open(path, workspace, monitor::note)) {
                monitor.note("Found " + Text.count(download.submissions().size(), "submission") + " (" + download.kind()
                        + ").");
                takeIn(download.submissions(), false);
            }
        } finally {
            Folders.delete(scratch);
        }
    }

    private void takeIn(List<Submission> submissions, boolean isSingle) throws InterruptedException {
        List<String> names = TeamMatcher.namesOf(submissions, course);
        long players = history.teams().size()
                + names.stream().filter(name -> history.find(name).isEmpty()).count()
                + course.settings().tournament().own().agents().size();
        if (players > OpenTournament.MOST_AGENTS) {
            throw new BadInputException("this download would bring the course to " + players
                    + " players, and the limit is " + OpenTournament.MOST_AGENTS + ". Nothing was imported");
        }
        List<Team> withStudents = history.teams().stream()
                .filter(team -> !team.students().isEmpty())
                .toList();
        for (int index = 0; index < submissions.size(); index++) {
            monitor.progress("submissions", index, submissions.size());
            if (Thread.interrupted()) {
                throw new InterruptedException("stopped");
            }
            Unpacked unpacked = unpack(submissions.get(index));
            record(names.get(index), submissions.get(index), unpacked, isSingle);
            Folders.delete(unpacked.folder);
        }
        withStudents.stream()
                .filter(team -> team.students().isEmpty() && !team.isWithdrawn())
                .forEach(team -> history.add(
                        new Entry.Withdrawn(History.now(), "its students handed in with another team", team.name())));
    }

    private Unpacked unpack(Submission submission) {
        Path folder = Folders.make(course.data().scratch().resolve("source"));
        try {
            List<String> notes = submission.unpackInto(folder);
            return new Unpacked(folder, Folders.digest(folder), notes, "");
        } catch (BadInputException refused) {
            String why = String.valueOf(refused.getMessage());
            return new Unpacked(folder, Sha256.hex(why.getBytes(UTF_8)), List.of(), why);
        }
    }

    private void record(String name, Submission submission, Unpacked unpacked, boolean isSingle) {
        Optional<Team> team = history.find(name);
        List<String> digests = team.map(Team::versions).orElse(List.of()).stream()
                .map(version -> version.submission().digest())
                .toList();
        int version = (digests.contains(unpacked.digest) ? digests.indexOf(unpacked.digest) : digests.size()) + 1;
        Path source = course.data().source(name, version);
        // The files are in place before the entry that tells of them, so that a kill between the two loses nothing.
        if (unpacked.refusal.isEmpty()
                && !(Files.isDirectory(source) && Folders.digest(source).equals(unpacked.digest))) {
            Folders.move(unpacked.folder, source);
        }
        // A copy that the teacher has mended is as late as the version that it replaces.
        Optional<Entry.Submitted> replaced =
                team.filter(unused -> isSingle).map(known -> known.current().submission());
        Entry.Submitted submitted = new Entry.Submitted(
                History.now(),
                name,
                submission.students(),
                version,
                unpacked.digest,
                isSingle,
                replaced.map(Entry.Submitted::isLate).orElse(submission.isLate()),
                replaced.map(Entry.Submitted::submittedAt)
                        .or(submission::submittedAt)
                        .orElse(null),
                unpacked.notes,
                unpacked.refusal);
        if (team.isEmpty() || team.get().isNews(submitted)) {
            history.add(submitted);
        }
    }
}
