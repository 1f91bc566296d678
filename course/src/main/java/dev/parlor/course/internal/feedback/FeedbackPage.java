package dev.parlor.course.internal.feedback;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.parlor.game.Games;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.Finding;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a team's feedback as one HTML file. All but the boards can be read without scripts.
 *
 * <p>The file stays under 5 MB because each part has its own limit: 3 MB for replays, 0.4 MB for code, 0.7 MB for users'
 * text, and 0.8 MB for the tags of the most games that are listed.
 */
public final class FeedbackPage {
    private static final int LOG_BYTES = 100_000;
    private static final int LIST_BYTES = 30_000;
    private static final int MOST_ITEMS = 100;
    private static final String STYLE =
            BrowserCode.ownFile("colours.css") + BrowserCode.ownFile("page.css") + BrowserCode.ownFile("replay.css");
    private static final Template TEMPLATE = Mustache.compiler()
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .withLoader(name ->
                    new StringReader(BrowserCode.ownFile(name + ".mustache").strip()))
            .compile(BrowserCode.ownFile("page.mustache"));

    private record MarkRow(String title, String marks, String most, String why, String standing) {}

    private record FindingRow(boolean isFault, String text) {}

    private FeedbackPage() {}

    /** May be called from several threads at once. */
    public static String html(Feedback feedback, Games games) {
        Map<String, Object> page = new HashMap<>();
        page.put("style", STYLE);
        addMarks(feedback, page);
        addSubmission(feedback, page);
        addGames(feedback, games, page);
        return TEMPLATE.execute(page);
    }

    private static void addMarks(Feedback feedback, Map<String, Object> page) {
        TextAllowance room = new TextAllowance(LIST_BYTES);
        page.put("team", room.line(feedback.team()));
        page.put("course", room.line(feedback.course()));
        page.put("facts", room.lines(feedback.facts()));
        page.put("marks", plain(feedback.marks()));
        page.put("most", plain(feedback.most()));
        TextAllowance reasons = new TextAllowance(LIST_BYTES);
        page.put(
                "reasons",
                feedback.reasons().stream()
                        .limit(MOST_ITEMS)
                        .map(mark -> row(mark, reasons))
                        .toList());
        page.put("decisions", new TextAllowance(LIST_BYTES).lines(feedback.decisions()));
    }

    private static void addSubmission(Feedback feedback, Map<String, Object> page) {
        page.put("problem", new TextAllowance(LIST_BYTES).start(feedback.problem(), LIST_BYTES));
        page.put("buildNotes", new TextAllowance(LIST_BYTES).lines(feedback.buildNotes()));
        page.put("buildLog", startAndEnd(feedback.buildLog()));
        page.put(
                "hasBuild",
                !feedback.buildNotes().isEmpty() || !feedback.buildLog().isBlank());
        TextAllowance room = new TextAllowance(LIST_BYTES);
        page.put(
                "findings",
                feedback.findings().stream()
                        .limit(MOST_ITEMS)
                        .map(finding -> row(finding, room))
                        .toList());
    }

    private static void addGames(Feedback feedback, Games games, Map<String, Object> page) {
        Replays replays = new Replays(feedback, games);
        GameTables tables = new GameTables(feedback.games(), replays);
        Mistakes mistakes = new Mistakes(feedback, replays.games(), games);
        page.put("sections", tables.sections());
        page.put("forfeits", new Forfeits(feedback, games, replays).byRule());
        page.put("mistakes", mistakes.worst());
        page.put("reviewed", mistakes.reviewed() == 0 ? "" : Text.count(mistakes.reviewed(), "game"));
        page.put("omissions", omissions(feedback.games().size(), tables, replays));
        page.put("replays", replays.json());
        page.put("code", replays.game().map(BrowserCode::of).stream().toList());
    }

    private static List<String> omissions(int games, GameTables tables, Replays replays) {
        List<String> notes = new ArrayList<>();
        if (tables.listed() < games) {
            notes.add("Only " + tables.listed() + " of your " + games + " games are listed. All of them count.");
        }
        int leftOut = games - replays.games().size() - replays.damaged();
        if (leftOut > 0) {
            notes.add("To keep this page small, it has no replay of " + Text.count(leftOut, "game")
                    + ". Forfeits and losses came first.");
        }
        if (replays.shortened() > 0) {
            notes.add("Your stderr is shortened in " + Text.count(replays.shortened(), "replay") + ".");
        }
        if (replays.damaged() > 0) {
            notes.add("The record of " + Text.count(replays.damaged(), "game") + " could not be read.");
        }
        return notes;
    }

    /** A compiler's first error is at the start of a log, and a build tool's verdict at the end. */
    private static String startAndEnd(String log) {
        TextAllowance room = new TextAllowance(LOG_BYTES);
        String whole = room.start(log.stripTrailing(), LOG_BYTES);
        if (!room.hasCut()) {
            return whole;
        }
        TextAllowance halves = new TextAllowance(LOG_BYTES);
        return halves.start(log, LOG_BYTES / 2) + "\n\n[The middle is left out.]\n\n" + halves.end(log, LOG_BYTES / 2);
    }

    private static MarkRow row(Feedback.Mark mark, TextAllowance room) {
        boolean isFull = mark.marks().compareTo(mark.most()) >= 0;
        return new MarkRow(
                room.line(mark.title()),
                plain(mark.marks()),
                mark.most().signum() > 0 ? plain(mark.most()) : "",
                room.line(mark.why()),
                isFull ? "full" : mark.marks().signum() > 0 ? "part" : "none");
    }

    private static FindingRow row(Finding finding, TextAllowance room) {
        return new FindingRow(finding.isFault(), room.line(String.join("\n", finding.lines())));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString().replace('-', '−');
    }
}
