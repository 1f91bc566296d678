package dev.parlor.referee.internal.confinement;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Program;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.process.Executables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One program in its sandbox: the command that puts it there, and what the sandbox may have done to it. */
public final class ConfinedProgram {
    private static final Pattern MISSING = Pattern.compile(
            "([^\\s:'‘’\"]+)['’]?: (?:command )?(?:not found|No such file|cannot execute|bad interpreter)");
    private static final Pattern REFUSED_WRITE =
            Pattern.compile("Read-only file system|EROFS|Permission denied|AccessDenied|No space left|File too large");
    private static final Pattern REFUSED_MEMORY = Pattern.compile(
            "(?i)MemoryError|bad_alloc|cannot allocate|out of memory|allocation failed|insufficient memory");
    private static final Pattern REFUSED_PROCESS = Pattern.compile(
            "can't start new thread|unable to create native thread|Resource temporarily unavailable|Cannot fork");
    private static final Pattern REFUSED_NETWORK =
            Pattern.compile("Network is unreachable|failure in name resolution|UnknownHostException|EAI_AGAIN");
    private static final int FILE_TOO_LARGE_SIGNAL = 128 + 25;
    private static final Set<Integer> ABORT_AND_SEGMENTATION_SIGNALS = Set.of(128 + 6, 128 + 11);

    private final Program program;
    private final Sandbox sandbox;
    private final Path executable;
    private final Set<Path> shown;

    public ConfinedProgram(Program program, Sandbox sandbox) {
        this.program = program;
        this.sandbox = sandbox;
        String first = program.words().get(0);
        executable = Interpreters.locate(first, program.folder());
        shown = new HashSet<>(sandbox.own());
        if (executable.isAbsolute() && !Sandbox.isSystemFile(executable) && !Executables.isPath(first)) {
            shown.add(Sandbox.surroundings(executable, sandbox.hidden()));
        }
    }

    /** Throws {@link BadInputException} if the sandbox would show a secret, or could not show the program's files. */
    public void check() {
        for (Path path : shown) {
            for (Path secret : sandbox.hidden()) {
                if (Sandbox.realPath(secret).equals(Sandbox.realPath(path))) {
                    throw program.cannotStart(
                            "confinement would have to show it " + path + ". Give it a folder of its own");
                }
                // Only what exists can be covered up, and a program starts before its game's record does.
                if (!Files.exists(secret) && Sandbox.realPath(secret).startsWith(Sandbox.realPath(path))) {
                    throw program.cannotStart("it could read " + secret + ", which would lie in its own folder");
                }
            }
            if (!Bubblewrap.find().letsProgramsRead(path)) {
                throw program.cannotStart("under root, a confined program runs as another user, who cannot read " + path
                        + ". Use chmod -R o+rX");
            }
        }
    }

    /** The command that runs these words in the sandbox. The program's own first word stands for its real interpreter. */
    public List<String> command(List<String> words) {
        List<String> inside = new ArrayList<>(words);
        if (words.get(0).equals(program.words().get(0))) {
            inside.set(0, executable.toString());
        }
        return Bubblewrap.find()
                .command(Mounts.showing(shown, sandbox.hidden(), program.folder()), sandbox.limits(), inside);
    }

    /** A command that the program did not find, although this machine has it. */
    public Optional<Path> hiddenCommand(String stderr) {
        return MISSING.matcher(stderr)
                .results()
                .flatMap(found -> Executables.find(found.group(1), program.folder(), Executables.userPath()).stream())
                .filter(file -> Files.isExecutable(file) && !Sandbox.isSystemFile(Sandbox.realPath(file)))
                .findFirst();
    }

    /** A sentence on the limit that a crash points to, with a space before it, or else nothing. */
    public String explainCrash(int exitCode, String stderr) {
        String memory = "each process " + sandbox.limits().memoryMebibytes() + " MiB of memory (memory_mb).";
        if (REFUSED_PROCESS.matcher(stderr).find()) {
            return " Confinement allows it " + sandbox.limits().processes() + " processes and threads, and " + memory;
        }
        if (REFUSED_MEMORY.matcher(stderr).find()) {
            return " Confinement allows " + memory;
        }
        if (exitCode == FILE_TOO_LARGE_SIGNAL || REFUSED_WRITE.matcher(stderr).find()) {
            return " Confinement lets it write only in /tmp, and at most " + Bubblewrap.TMP_MEBIBYTES + " MiB.";
        }
        if (REFUSED_NETWORK.matcher(stderr).find()) {
            return " Confinement gives it no network.";
        }
        return ABORT_AND_SEGMENTATION_SIGNALS.contains(exitCode)
                ? " If an allocation or a write failed: confinement lets it write only in /tmp, and allows " + memory
                : "";
    }
}
