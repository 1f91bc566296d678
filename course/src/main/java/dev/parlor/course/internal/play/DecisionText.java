package dev.parlor.course.internal.play;

import dev.parlor.course.internal.Course;
import dev.parlor.course.internal.history.Entry;
import dev.parlor.course.internal.history.GameSummary;
import dev.parlor.internal.Text;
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

    public List<String> all() {
        return course.history().decisions().stream().map(this::of).toList();
    }

    public String of(Entry.Decision decision) {
        return line(decision, what(decision), true);
    }

    public List<String> ofGamesWithoutReasons() {
        return course.history().decisions().stream()
                .filter(decision -> decision instanceof Entry.Redone || decision instanceof Entry.Overruled)
                .map(decision -> line(decision, what(decision), false))
                .toList();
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
                    lines.add(line(decision, setAside(own), readersOf(decision).contains(team)));
                }
            } else if (readersOf(decision).contains(team)) {
                lines.add(of(decision));
            }
        }
        return lines;
    }

    /** The teams whose feedback gives the reason for this decision. */
    public List<String> readersOf(Entry.Decision decision) {
        if (decision instanceof Entry.AboutTeam about) {
            return List.of(about.team());
        }
        if (decision instanceof Entry.Redone redone) {
            return redone.team() == null ? teamsIn(redone.games()) : List.of(redone.team());
        }
        return teamsIn(List.of(((Entry.Overruled) decision).game()));
    }

    private List<String> teamsIn(List<Integer> games) {
        return games.stream()
                .flatMap(game -> course.results().game(game).summary().players().stream())
                .filter(player -> player.version() > 0)
                .map(GameSummary.Player::name)
                .distinct()
                .toList();
    }

    private boolean played(String team, int game) {
        return course.results().game(game).summary().seatOf(team) >= 0;
    }

    private static String line(Entry.Decision decision, String what, boolean withReason) {
        return TIME.format(decision.at()) + ": " + what + "."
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
        if (decision instanceof Entry.Adjusted adjusted) {
            return adjusted.marks().signum() == 0
                    ? "the marks of " + adjusted.team() + " are no longer adjusted"
                    : "the marks of " + adjusted.team() + " were "
                            + (adjusted.marks().signum() > 0 ? "raised" : "lowered") + " by "
                            + adjusted.marks().abs().toPlainString();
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
            return game + " is no longer overruled";
        }
        return game + " was ruled "
                + (scorers.size() == names.size() ? "a draw" : "a win for " + String.join(" and ", scorers));
    }
}
