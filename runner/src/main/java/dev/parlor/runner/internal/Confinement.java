package dev.parlor.runner.internal;

import dev.parlor.game.BadInputException;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.runner.internal.files.FileScan;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what each program of a field may see, so that none sees another. */
public final class Confinement {
    private final Sandbox.Kind kind;
    private final Sandbox.Limits limits;
    private final Path base;
    private final List<PlayerSpec> programs;
    private final Set<Path> secrets;
    private final Map<PlayerSpec, Set<Path>> claims = new ConcurrentHashMap<>();
    private final Map<PlayerSpec, Set<Path>> ownFiles = new ConcurrentHashMap<>();

    /**
     * Throws {@link BadInputException} if this machine cannot confine programs.
     *
     * @param base the folder that all the programs are named from, which is none's own
     * @param secrets files and folders to hide from all, besides the user's home
     */
    public Confinement(Sandbox.Limits limits, Path base, List<PlayerSpec> field, List<Path> secrets) {
        this(Sandbox.Kind.NAMESPACES, limits, base, field, secrets);
        Sandbox.requireAvailable();
    }

    private Confinement(
            Sandbox.Kind kind, Sandbox.Limits limits, Path base, List<PlayerSpec> field, List<Path> secrets) {
        this.kind = kind;
        this.limits = limits;
        this.base = base.toAbsolutePath().normalize();
        programs = field.stream().filter(PlayerSpec::isProgram).toList();
        Stream<Path> homes = Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
                .filter(Objects::nonNull)
                .map(Path::of);
        this.secrets = Stream.concat(secrets.stream(), homes)
                .map(secret -> secret.toAbsolutePath().normalize())
                .collect(Collectors.toSet());
    }

    /**
     * Confinement for a container that has no namespaces. Builds, and programs that work inside {@code untrustedFolder},
     * run as spare users under the limits. They see the network, and the files that any user may read. Other programs
     * run as they are.
     *
     * @throws BadInputException if Parlor is not root, or the machine lacks setpriv or prlimit
     */
    public static Confinement withoutNamespaces(Sandbox.Limits limits, Path untrustedFolder) {
        Sandbox.requireSpareUsers();
        return new Confinement(Sandbox.Kind.SPARE_USER, limits, untrustedFolder, List.of(), List.of());
    }

    boolean appliesTo(PlayerSpec player) {
        return kind == Sandbox.Kind.NAMESPACES
                || Sandbox.realPath(player.workingFolder()).startsWith(Sandbox.realPath(base));
    }

    /** A compiler needs its room, however little the players are given. */
    Sandbox sandboxOfBuild(Path folder) {
        Sandbox.Limits roomy = new Sandbox.Limits(
                Math.max(limits.memoryMebibytes(), Sandbox.Limits.DEFAULT.memoryMebibytes()),
                Math.max(limits.processes(), Sandbox.Limits.DEFAULT.processes()));
        Set<Path> hidden = new HashSet<>(secrets);
        programs.forEach(program -> hidden.addAll(ownFiles(program)));
        return new Sandbox(kind, roomy, Set.of(folder), hidden, true);
    }

    Sandbox sandboxOf(PlayerSpec player) {
        Set<Path> hidden = new HashSet<>();
        programs.forEach(other -> hidden.addAll(ownFiles(other)));
        hidden.removeAll(ownFiles(player));
        hidden.addAll(secrets);
        return new Sandbox(kind, limits, ownFiles(player), hidden, false);
    }

    private Set<Path> ownFiles(PlayerSpec player) {
        return ownFiles.computeIfAbsent(player, unused -> {
            Collection<Path> places = isTold(player) ? claims(player) : guess(player);
            // What lies in a folder is shown with that folder. Shown by itself, a link in it would be followed.
            return places.stream()
                    .filter(path -> places.stream().noneMatch(outer -> path.startsWith(outer) && !path.equals(outer)))
                    .collect(Collectors.toSet());
        });
    }

    /** A file that the command names may need its neighbours, so they are shown too unless one is somebody else's. */
    private List<Path> guess(PlayerSpec player) {
        Set<Path> foreign = new HashSet<>(secrets);
        programs.forEach(other -> foreign.addAll(claims(other)));
        foreign.removeAll(claims(player));
        foreign.add(base);
        return claims(player).stream()
                .map(path -> Files.isDirectory(path) ? path : Sandbox.surroundings(path, foreign))
                .toList();
    }

    /** What a program was said to have, or else its working folder and what its command names. */
    private Set<Path> claims(PlayerSpec player) {
        return claims.computeIfAbsent(player, unused -> {
            Path folder = player.workingFolder();
            List<String> names = new ArrayList<>(player.files().stated());
            if (!isTold(player)) {
                names.addAll(FileScan.namedBy(player));
                names.addAll(folder.equals(base) ? List.of() : List.of("."));
            }
            return names.stream().map(name -> folder.resolve(name).normalize()).collect(Collectors.toSet());
        });
    }

    /** Whether the stated files take in all that the command names. */
    private static boolean isTold(PlayerSpec player) {
        Path folder = player.workingFolder();
        List<Path> stated = player.files().stated().stream()
                .map(name -> folder.resolve(name).normalize())
                .toList();
        return !stated.isEmpty()
                && FileScan.namedBy(player).stream()
                        .map(name -> folder.resolve(name).normalize())
                        .allMatch(named -> stated.stream().anyMatch(named::startsWith));
    }
}
