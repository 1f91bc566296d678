package dev.parlor.referee.internal.confinement;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Environment;
import dev.parlor.referee.internal.Sandbox;
import dev.parlor.referee.internal.process.Executables;
import dev.parlor.referee.internal.process.Probe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The command that runs a program under bubblewrap and prlimit.
 *
 * @param canSizeTmp whether this bubblewrap is new enough to limit the temporary folder
 */
public record Bubblewrap(Path executable, boolean canSizeTmp) {
    private static final int FIRST_SPARE_USER = 61_000;
    private static final int SPARE_USERS = 4000;
    private static final String ADVICE =
            ". It needs Linux with bubblewrap and util-linux (sudo apt install bubblewrap util-linux),"
                    + " and a kernel that allows user namespaces.";

    /** How bubblewrap fails when AppArmor lets it make a namespace, but not set that up. */
    private static final Pattern APPARMOR_REFUSAL =
            Pattern.compile("setting up uid map: Permission denied|RTM_NEWADDR: Operation not permitted");

    private static final String APPARMOR_ADVICE =
            ". That is how AppArmor refuses user namespaces, as it does on Ubuntu 24.04 and later. Allow them with:"
                    + " sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"
                    + " (or give bwrap an AppArmor profile with the rule \"userns,\").";

    /**
     * Bubblewrap takes /etc/passwd, /etc/group and its seccomp filter only from open descriptors, which Java cannot pass
     * and a shell can. The filter has zero bytes, which a here-document cannot hold, so it is appended to one.
     */
    private static final String WITH_DESCRIPTORS = """
            exec 3<<USER 4<<GROUP 5<<FILTER
            player:x:$0:$0::/tmp:/bin/sh
            USER
            player:x:$0:
            GROUP
            skipped
            FILTER
            read -r skipped <&5 && printf "$1" >> /proc/self/fd/5 && shift && exec "$@"
            """;

    private static @Nullable Bubblewrap found;

    /** A bubblewrap that has been seen to work, or else a {@link BadInputException}. */
    public static synchronized Bubblewrap find() {
        if (found == null) {
            Path executable = Executables.onPath("bwrap").orElseThrow(() -> unavailable("bwrap is not on PATH"));
            Bubblewrap candidate = new Bubblewrap(
                    executable, run(List.of(executable.toString(), "--help")).contains("--size"));
            run(candidate.command(
                    Mounts.showing(Set.of(), Set.of(), Path.of("/"), false),
                    Sandbox.Limits.DEFAULT,
                    Environment.NONE,
                    anyUser(),
                    List.of("true")));
            found = candidate;
        }
        return found;
    }

    static int anyUser() {
        return FIRST_SPARE_USER + ThreadLocalRandom.current().nextInt(SPARE_USERS);
    }

    List<String> command(
            List<String> mounts, Sandbox.Limits limits, Environment environment, int user, List<String> words) {
        List<String> command = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                WITH_DESCRIPTORS,
                Integer.toString(user),
                AffinityFilter.FOR_PRINTF,
                executable.toString()));
        add(command, "--die-with-parent --new-session --cap-drop ALL --seccomp 5");
        add(
                command,
                Restrictions.IS_ROOT
                        ? "--cap-add CAP_SETUID --cap-add CAP_SETGID"
                        : "--unshare-user --uid " + user + " --gid " + user);
        add(command, "--unshare-net --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try");
        add(command, "--proc /proc --dir /dev --symlink /tmp /dev/shm --symlink /proc/self/fd /dev/fd");
        List<String> streams = List.of("stdin", "stdout", "stderr");
        streams.forEach(
                stream -> add(command, "--symlink /proc/self/fd/" + streams.indexOf(stream) + " /dev/" + stream));
        Stream.of("null", "zero", "random", "urandom")
                .forEach(device -> add(command, "--dev-bind /dev/" + device + " /dev/" + device));
        add(command, (canSizeTmp ? "--size " + Restrictions.FILE_BYTES + " " : "") + "--perms 1777 --tmpfs /tmp");
        command.addAll(mounts);
        add(command, "--perms 0755 --dir /etc --file 3 /etc/passwd --file 4 /etc/group --remount-ro /");
        Restrictions.variables(limits, environment)
                .forEach((name, value) -> command.addAll(List.of("--setenv", name, value)));
        add(command, "--unsetenv SHLVL --unsetenv _ --");
        if (Restrictions.IS_ROOT) {
            // No limit on processes binds root. A user of its own also keeps one program from using up another's share.
            command.addAll(Restrictions.asUser(user));
        }
        command.addAll(Restrictions.within(limits));
        command.addAll(words);
        return command;
    }

    private static void add(List<String> command, String words) {
        command.addAll(List.of(words.split(" ", -1)));
    }

    private static String run(List<String> command) {
        Probe probe = Probe.of(new ProcessBuilder(command), Probe.PATIENCE);
        if (probe.exitCode() != 0) {
            throw unavailable(Text.tidy(probe.output()));
        }
        return probe.output();
    }

    private static BadInputException unavailable(String why) {
        String advice = APPARMOR_REFUSAL.matcher(why).find() ? APPARMOR_ADVICE : ADVICE;
        return new BadInputException("confinement was asked for, and is not available: " + why + advice);
    }
}
