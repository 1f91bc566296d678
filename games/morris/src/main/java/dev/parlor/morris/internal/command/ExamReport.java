package dev.parlor.morris.internal.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parlor.internal.HasExam;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.MoveAsker;
import dev.parlor.io.internal.Shell;
import dev.parlor.io.internal.TextTable;
import dev.parlor.morris.internal.exam.ErrorRate;
import dev.parlor.morris.internal.game.LaskerMorris;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What came of an exam, for people and for programs.
 *
 * @param asked how many positions it has. There are fewer answers if it was interrupted.
 */
record ExamReport(List<Answered> answers, int asked) {
    private static final int MISTAKES_SHOWN = 10;

    /** No move at all is an error too. */
    record Answered(HasExam.Item item, Optional<String> move, Optional<String> forfeit, List<String> forfeitLines) {
        Answered(HasExam.Item item, MoveAsker.Answer answer) {
            this(item, answer.move(), answer.forfeit().map(why -> why.reason().code()), answer.forfeitLines());
        }

        boolean isError() {
            return move.filter(item.bestMoves()::contains).isEmpty();
        }
    }

    record ExamJson(
            int positions,
            int errors,
            double errorRate,
            List<Double> interval,
            boolean complete,
            List<AnswerJson> answers) {}

    record AnswerJson(
            String position,
            Optional<String> move,
            boolean error,
            String value,
            List<String> bestMoves,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> forfeit) {}

    List<HasExam.Item> missed() {
        return errors().stream().map(Answered::item).toList();
    }

    ExamJson json() {
        ErrorRate rate = rate();
        return new ExamJson(
                answers.size(),
                errors().size(),
                rate.share(),
                List.of(rate.low(), rate.high()),
                answers.size() == asked,
                answers.stream()
                        .map(answer -> new AnswerJson(
                                answer.item.position(),
                                answer.move,
                                answer.isError(),
                                answer.item.value(),
                                answer.item.bestMoves(),
                                answer.forfeit))
                        .toList());
    }

    List<String> text(Context context, String player, boolean isLenient) {
        List<Answered> errors = errors();
        List<String> lines = new ArrayList<>();
        if (!errors.isEmpty()) {
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("position", "played", "gave away", "these held")));
            errors.stream().limit(MISTAKES_SHOWN).map(ExamReport::row).forEach(rows::add);
            lines.addAll(new TextTable(rows, Set.of(0, 1, 2, 3)).lines());
            if (errors.size() > MISTAKES_SHOWN) {
                lines.add("... and " + (errors.size() - MISTAKES_SHOWN) + " more, which --mistakes and --json list.");
            }
            errors.stream()
                    .filter(error -> error.forfeit.isPresent())
                    .findFirst()
                    .ifPresent(first -> lines.addAll(first.forfeitLines));
            lines.add("To play on from the first: "
                    + context.command(
                            "match",
                            LaskerMorris.ID,
                            Shell.player(player),
                            Shell.player("@champion"),
                            "--position",
                            errors.get(0).item.position())
                    + (isLenient ? " --lenient" : ""));
            lines.add("");
        }
        if (answers.size() < asked) {
            lines.add("The exam was stopped after " + answers.size() + " of its " + asked + " positions.");
        }
        lines.add(Text.count(errors.size(), "error") + " in " + Text.count(answers.size(), "position") + ": " + rate());
        return lines;
    }

    private static List<String> row(Answered error) {
        return List.of(
                error.item.position(),
                error.move.orElseGet(() -> "(" + error.forfeit.orElse("none") + ")"),
                "a " + error.item.value(),
                String.join(", ", error.item.bestMoves()));
    }

    private List<Answered> errors() {
        return answers.stream().filter(Answered::isError).toList();
    }

    private ErrorRate rate() {
        return answers.isEmpty() ? new ErrorRate(0, 0, 1) : ErrorRate.of(errors().size(), answers.size());
    }
}
