package dev.parlor.course.internal.build;

/** Something about a submission that keeps it from playing. The message is a problem as {@link Build} has it. */
final class BrokenException extends Exception {
    private static final long serialVersionUID = 1;

    BrokenException(String problem) {
        super(problem, null, false, false);
    }

    String problem() {
        return String.valueOf(getMessage());
    }

    String summary() {
        return problem().lines().findFirst().orElse("");
    }
}
