package dev.parlor.course.internal.history;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One set of files that a team handed in.
 *
 * @param submission the most punctual time that these files were handed in
 * @param built its latest build, or null if it has had none
 */
public record Version(Entry.Submitted submission, Entry.@Nullable Built built) {
    public int number() {
        return submission.version();
    }

    /** The same files handed in again are never later for it. */
    Version handedInAgain(Entry.Submitted again) {
        Instant first = submission.submittedAt();
        Instant second = again.submittedAt();
        boolean isEarlier = first != null && second != null && second.isBefore(first);
        return isEarlier || (submission.isLate() && !again.isLate()) ? new Version(again, built) : this;
    }
}
