package dev.parlor.course.internal.play;

import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.history.Entry;
import dev.parlor.internal.Text;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The teacher's decisions in words, safe to print. */
public final class DecisionText {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int MOST_GAMES_NAMED = 12;

    private final Course course;

    public DecisionText(Course course) {
        this.course = course;
    }

    public static String time(Instant at) {
        return TIME.format(at);
    }

    public List<String> all() {
        return course.history().decisions().stream().map(this::of).toList();
    }

    public String of(Entry.Decision decision) {
        return line(decision, what(decision), true);
    }

    /** What concerns one team. It is not told the reason for a decision about another team. */
    public List<String> concerning(String team) {
        List<String> lines = new ArrayList<>();
        for (Entry.Decision decision : course.history().decisions()) {
            if (decision instanceof Entry.Redone redone) {
                List<Integer> own = redone.games().stream()
                        .filter(game -> played(team, game))
                        .toList();
                if (!own.isEmpty()) {
                    lines.add(line(decision, setAside(own), redone.team() == null || team.equals(redone.team())));
                }
            } else if (isAbout(decision, team)) {
                lines.add(of(decision));
            }
        }
        return lines;
    }

    private boolean isAbout(Entry.Decision decision, String team) {
        return (decision instanceof Entry.Withdrawn withdrawn
                        && withdrawn.team().equals(team))
                || (decision instanceof Entry.Reinstated reinstated
                        && reinstated.team().equals(team))
                || (decision instanceof Entry.Reverted reverted
                        && reverted.team().equals(team))
                || (decision instanceof Entry.Overruled overruled && played(team, overruled.game()));
    }

    private boolean played(String team, int game) {
        return course.results().game(game).summary().seatOf(team) >= 0;
    }

    private static String line(Entry.Decision decision, String what, boolean withReason) {
        return time(decision.at()) + ": " + what + "."
                + (withReason ? " Reason: " + Text.escape(decision.reason()) : "");
    }

    private String what(Entry.Decision decision) {
        if (decision instanceof Entry.Withdrawn withdrawn) {
            return withdrawn.team() + " was withdrawn";
        }
        if (decision instanceof Entry.Reinstated reinstated) {
            return reinstated.team() + " was let back in";
        }
        if (decision instanceof Entry.Reverted reverted) {
            return reverted.team() + " went back to version " + reverted.version();
        }
        if (decision instanceof Entry.Redone redone) {
            return setAside(redone.games());
        }
        return overruling((Entry.Overruled) decision);
    }

    private static String setAside(List<Integer> games) {
        String numbers = games.stream().map(String::valueOf).collect(Collectors.joining(", "));
        String which = games.size() == 1
                ? "game " + numbers + " was"
                : games.size() <= MOST_GAMES_NAMED ? "games " + numbers + " were" : games.size() + " games were";
        return which + " set aside, to be played again";
    }

    private String overruling(Entry.Overruled overruled) {
        List<String> names = course.results().game(overruled.game()).summary().names();
        String game = "game " + overruled.game() + " (" + String.join(", ", names) + ")";
        List<String> scorers = IntStream.range(0, overruled.points().size())
                .filter(seat -> overruled.points().get(seat) > 0)
                .mapToObj(names::get)
                .toList();
        if (scorers.isEmpty()) {
            return game + " counts as it was played again";
        }
        return game + " was ruled "
                + (scorers.size() == names.size() ? "a draw" : "a win for " + String.join(" and ", scorers));
    }
}
