package dev.parlor.referee.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The programs of a Parlor that was killed outright. One that spins would take time from the games that follow. */
public final class Orphans {
    private static final Pattern MARK =
            Pattern.compile("(?:^|\\x00)" + ProcessTree.MARK_VARIABLE + "=(\\d{1,18})-\\d+-\\d+\\x00");

    private Orphans() {}

    public static void kill() {
        ProcessTable.withEnvironment(Orphans::namesADeadReferee).stream()
                // In a container, the referee's id means another process than it does here.
                .filter(ProcessTable::sharesOurIds)
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static boolean namesADeadReferee(String environment) {
        Matcher mark = MARK.matcher(environment);
        return mark.find() && ProcessHandle.of(Long.parseLong(mark.group(1))).isEmpty();
    }
}
