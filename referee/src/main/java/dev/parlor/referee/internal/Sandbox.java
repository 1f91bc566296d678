package dev.parlor.referee.internal;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Confines programs that nobody has read: each sees the system's software, its own files, and nothing else. */
public final class Sandbox {
    private final Limits limits;
    private final Path base;
    private final List<Program> field;
    private final List<Path> secrets;

    /** {@code memoryMebibytes} holds for each process, and {@code processes} counts threads too. */
    public record Limits(int memoryMebibytes, int processes) {
        public static final Limits DEFAULT = new Limits(2048, 128);
        public static final int LEAST_MEBIBYTES = 16;
        public static final int MOST_MEBIBYTES = 1 << 20;
        public static final int MOST_PROCESSES = 10_000;
    }

    /**
     * A sandbox for one field of programs. Throws {@link BadInputException} if this machine cannot confine programs.
     *
     * @param base the folder that all the programs are named from, which is none's own
     * @param field all the programs, each of which is to be hidden from the others
     * @param secrets more files and folders to hide, besides the user's home
     */
    public Sandbox(Limits limits, Path base, List<Program> field, List<Path> secrets) {
        requireAvailable();
        this.limits = limits;
        this.base = base.toAbsolutePath().normalize();
        this.field = List.copyOf(field);
        Stream<Path> homes = Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
                .filter(Objects::nonNull)
                .map(Path::of);
        this.secrets = Stream.concat(secrets.stream(), homes)
                .map(secret -> secret.toAbsolutePath().normalize())
                .toList();
    }

    /** Throws {@link BadInputException}, with advice, if this machine cannot confine programs. */
    public static void requireAvailable() {
        Bubblewrap.find();
    }

    /** The same program, confined. Throws {@link BadInputException} if it could not run that way. */
    public Program confine(Program program) {
        ProgramFiles.check(program);
        Path executable = executable(program);
        Set<Path> own = territory(program);
        Set<Path> hidden = new HashSet<>(secrets);
        field.forEach(other -> hidden.addAll(territory(other)));
        hidden.removeAll(own);
        if (Mounts.SYSTEM.stream().noneMatch(executable::startsWith)
                && !ProgramFiles.isPath(program.words().get(0))) {
            own.add(widen(executable, hidden));
        }
        Bubblewrap bubblewrap = Bubblewrap.find();
        for (Path path : own) {
            if (secrets.stream().anyMatch(secret -> Mounts.real(secret).equals(Mounts.real(path)))) {
                throw program.cannotStart(
                        "confinement would have to show it " + path + ". Give it a folder of its own");
            }
            // Only what exists can be covered up, and a program starts before its game's record does.
            for (Path secret : secrets) {
                if (!Files.exists(secret) && Mounts.real(secret).startsWith(Mounts.real(path))) {
                    throw program.cannotStart("it could read " + secret + ", which would lie in its own folder");
                }
            }
            if (!bubblewrap.letsProgramsRead(path)) {
                throw program.cannotStart("under root, a confined program runs as another user, who cannot read " + path
                        + ". Use chmod -R o+rX");
            }
        }
        List<String> words = new ArrayList<>(program.words());
        words.set(0, executable.toString());
        return program.runAs(() -> bubblewrap.command(Mounts.showing(own, hidden, program.folder()), limits, words));
    }

    /** A version manager's stand-in for an interpreter needs the user's home, so the system's own is preferred. */
    private static Path executable(Program program) {
        String word = program.words().get(0);
        return ProgramFiles.executable(word, program.folder(), Bubblewrap.PATH)
                .or(() -> ProgramFiles.executable(word, program.folder(), ProgramFiles.searchPath())
                        .map(Mounts::real))
                .orElseThrow();
    }

    /** What is a program's own: its working folder if it was given one, and the folders of the files that it names. */
    private Set<Path> territory(Program program) {
        Set<Path> named = named(program);
        Set<Path> foreign = new HashSet<>(secrets);
        field.forEach(other -> foreign.addAll(named(other)));
        foreign.removeAll(named);
        foreign.add(base);
        List<Path> places = named.stream()
                .map(path -> Files.isDirectory(path) ? path : widen(path, foreign))
                .toList();
        // What lies in a folder is shown with that folder. Shown by itself, a link in a submission would be followed.
        return places.stream()
                .filter(path -> places.stream().noneMatch(outer -> path.startsWith(outer) && !path.equals(outer)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Set<Path> named(Program program) {
        Stream<Path> folder = program.folder().equals(base) ? Stream.empty() : Stream.of(program.folder());
        return Stream.concat(folder, program.namedFiles().stream()).collect(Collectors.toSet());
    }

    /** The file's folder, or the installation around a {@code bin}. The file alone, if that would take in anything foreign. */
    private static Path widen(Path file, Set<Path> foreign) {
        Path folder = requireNonNull(file.getParent());
        Stream<Path> wider =
                folder.endsWith("bin") ? Stream.of(requireNonNull(folder.getParent()), folder) : Stream.of(folder);
        return wider.filter(candidate -> candidate.getNameCount() > 1)
                .filter(candidate ->
                        foreign.stream().noneMatch(path -> whereItLies(path).startsWith(Mounts.real(candidate))))
                .findFirst()
                .orElse(file);
    }

    /** For a link, its own place and not its target's, so that one submission cannot lay claim to another's folder. */
    private static Path whereItLies(Path path) {
        Path folder = path.getParent();
        return folder == null ? path : Mounts.real(folder).resolve(path.getFileName());
    }
}
