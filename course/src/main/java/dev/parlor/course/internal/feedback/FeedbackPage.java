package dev.parlor.course.internal.feedback;

import dev.parlor.game.Games;

/** Writes a team's feedback as one HTML file. */
public final class FeedbackPage {
    private FeedbackPage() {}

    public static String html(Feedback feedback, Games games) {
        return "<!doctype html>";
    }
}
