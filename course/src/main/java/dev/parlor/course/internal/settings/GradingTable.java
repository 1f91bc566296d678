package dev.parlor.course.internal.settings;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.internal.BuiltInSpelling;
import dev.parlor.internal.HasExam;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.tournament.internal.OpenTournament;
import dev.parlor.tournament.internal.Section;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a {@code [[grading]]} table. */
final class GradingTable {
    private static final List<String> KINDS = List.of("opponent", "check", "exam", "place", "top");
    private static final List<String> OTHER_KEYS = List.of("title", "marks", "games", "needs", "budget", "least");
    private static final int MOST_MARKS = 100_000;
    private static final int MOST_GAMES = 1000;
    private static final Duration USUAL_CHECK_BUDGET = Duration.ofSeconds(60);

    private GradingTable() {}

    /** Empty only if a fault has been noted. {@code agents} are the names of the teacher's own players. */
    static Optional<Grading> read(Section table, Game game, List<String> agents) {
        List<String> kinds = KINDS.stream().filter(table::has).toList();
        if (kinds.size() != 1) {
            table.allowOnly(Stream.concat(KINDS.stream(), OTHER_KEYS.stream()).toList());
            table.fault("", "a [[grading]] table needs exactly one of: " + String.join(", ", KINDS));
            return Optional.empty();
        }
        BigDecimal marks = required(table, "marks", table.decimal("marks", MOST_MARKS), BigDecimal.ZERO);
        return Optional.of(
                switch (kinds.get(0)) {
                    case "opponent" -> opponent(table, marks, game, agents);
                    case "check" -> check(table, marks);
                    case "exam" -> exam(table, marks, game);
                    case "place" -> place(table, marks);
                    default -> top(table, marks);
                });
    }

    private static Grading opponent(Section table, BigDecimal marks, Game game, List<String> agents) {
        table.allowOnly(List.of("title", "marks", "opponent", "games", "needs"));
        String written = table.text("opponent").orElse("@random").strip();
        String opponent = agents.contains(written) ? written : BuiltInSpelling.stored(written);
        table.attempt("opponent", () -> checked(opponent, game, agents));
        return new Grading.Opponent(
                title(table, "Against " + opponent),
                marks,
                opponent,
                required(table, "games", table.number("games", 1, MOST_GAMES), 1L)
                        .intValue(),
                required(table, "needs", table.decimal("needs", 1), BigDecimal.ONE));
    }

    private static String checked(String opponent, Game game, List<String> agents) {
        if (agents.contains(opponent)) {
            return opponent;
        }
        if (!PlayerSpec.isBuiltIn(opponent)) {
            throw new BadInputException("the opponent " + Text.quote(opponent)
                    + " is neither a built-in, such as @random, nor a name under [agents]");
        }
        PlayerSpec.of(opponent, opponent).check(game);
        return opponent;
    }

    private static Grading check(Section table, BigDecimal marks) {
        table.allowOnly(List.of("title", "marks", "check", "budget"));
        requireTrue(table, "check");
        return new Grading.Check(
                title(table, "Passes the check"), marks, table.seconds("budget").orElse(USUAL_CHECK_BUDGET));
    }

    private static Grading exam(Section table, BigDecimal marks, Game game) {
        table.allowOnly(List.of("title", "marks", "exam", "needs"));
        long positions = 1;
        if (game instanceof HasExam examined) {
            positions = table.number("exam", 1, examined.exam().size()).orElse(positions);
        } else {
            table.fault("exam", game.id() + " has no exam");
        }
        BigDecimal needs = required(table, "needs", table.decimal("needs", 1), BigDecimal.ONE);
        String right = needs.movePointRight(2).stripTrailingZeros().toPlainString() + "% right";
        return new Grading.Exam(
                title(table, "Exam of " + Text.count(positions, "position") + ": " + right),
                marks,
                (int) positions,
                needs);
    }

    private static Grading place(Section table, BigDecimal marks) {
        table.allowOnly(List.of("title", "marks", "place", "least"));
        requireTrue(table, "place");
        BigDecimal least = table.decimal("least", MOST_MARKS).orElse(BigDecimal.ZERO);
        if (least.compareTo(marks) > 0) {
            table.fault("least", "least cannot be more than marks");
        }
        return new Grading.Place(title(table, Grading.Place.TITLE), marks, least);
    }

    private static Grading top(Section table, BigDecimal marks) {
        table.allowOnly(List.of("title", "marks", "top"));
        int places =
                table.number("top", 1, OpenTournament.MOST_AGENTS).orElse(1L).intValue();
        return new Grading.Top(title(table, "Among the top " + places), marks, places);
    }

    private static String title(Section table, String usual) {
        return Text.escape(table.text("title").orElse(usual));
    }

    private static void requireTrue(Section table, String key) {
        if (!table.flag(key).orElse(true)) {
            table.fault(key, key + " can only be true. To give no marks for it, remove this [[grading]] table");
        }
    }

    /** The stand-in lets reading go on, so that all faults are reported at once. */
    private static <T> T required(Section table, String key, Optional<T> value, T standIn) {
        if (!table.has(key)) {
            table.fault(key, "this [[grading]] table lacks " + key);
        }
        return value.orElse(standIn);
    }
}
