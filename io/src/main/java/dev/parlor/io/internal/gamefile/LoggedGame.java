package dev.parlor.io.internal.gamefile;

import dev.parlor.game.BadInputException;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.record.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out one game from the course referee's log.
 *
 * <p>The log does not say who wrote a line, and often not why a game ended. But a move that was accepted is sent on,
 * so what was read and never sent on is what ended the game.
 */
final class LoggedGame {
    private static final Pattern VERDICT = Pattern.compile("(?i)END: .* WINS! (.*) LOSES! (.*)");

    private final Replay replay;
    private final List<CourseLog.Entry> unsent = new ArrayList<>();
    private CourseLog.Entry turnGiven;

    private LoggedGame(Replay replay, CourseLog.Entry first) {
        this.replay = replay;
        turnGiven = first;
    }

    static Replay replay(List<CourseLog.Entry> entries, Function<List<String>, Replay> starter) {
        Replay replay =
                starter.apply(entries.stream().map(CourseLog.Entry::text).toList());
        LoggedGame game = new LoggedGame(replay, entries.get(0));
        for (CourseLog.Entry entry : entries) {
            try {
                if (!game.take(entry)) {
                    return replay;
                }
            } catch (BadInputException e) {
                throw e.at("line " + entry.lineNumber());
            }
        }
        game.settle(false);
        return replay;
    }

    /** Returns whether there is more to come. */
    private boolean take(CourseLog.Entry entry) {
        String text = entry.text().toLowerCase(Locale.ROOT);
        if (!entry.isSent()) {
            lastAnswer().filter(this::isLegal).ifPresent(this::play);
            unsent.add(entry);
        } else if (text.startsWith("end") || text.startsWith("draw")) {
            end(entry);
            return false;
        } else if (!replay.game().seatNames().contains(text)) {
            play(lastAnswer()
                    .filter(answer -> answer.text().equalsIgnoreCase(text))
                    .orElse(entry));
        }
        return true;
    }

    private void end(CourseLog.Entry entry) {
        Matcher verdict = VERDICT.matcher(entry.text());
        if (!verdict.matches()) {
            settle(entry.text().equalsIgnoreCase("END"));
            return;
        }
        int named = replay.game().seatNames().indexOf(verdict.group(1).toLowerCase(Locale.ROOT));
        Optional<Forfeit.Reason> reason = Stream.of(Forfeit.Reason.values())
                .filter(candidate -> startsAlike(verdict.group(2), candidate.words()))
                .findFirst();
        if (reason.isEmpty()) {
            settle(false);
        } else if (replay.result().isEmpty()) {
            // A move that the loser's opponent made just before may never have been sent on.
            lastAnswer()
                    .filter(answer -> named >= 0
                            && named != replay.state().turn()
                            && reason.get() != Forfeit.Reason.OUT_OF_ORDER
                            && isLegal(answer))
                    .ifPresent(this::play);
            forfeit(named < 0 ? replay.state().turn() : named, reason.get());
        }
        if (replay.result()
                .filter(result ->
                        !result.winners().isEmpty() && !result.winners().contains(named))
                .isEmpty()) {
            throw new BadInputException("the moves do not lead to this result");
        }
    }

    /** Judges what was read last. A legal move that the referee ended the game on must have come too late. */
    private void settle(boolean endedWithoutReason) {
        if (replay.result().isPresent() || unsent.isEmpty()) {
            return;
        }
        CourseLog.Entry answer = lastAnswer().filter(this::isLegal).orElse(unsent.get(0));
        int seat = replay.state().turn();
        if (!(replay.state().play(answer.text()) instanceof Step.Legal<State> legal)) {
            forfeit(seat, answer.text().isEmpty() ? Forfeit.Reason.CRASH : Forfeit.Reason.INVALID);
        } else if (endedWithoutReason && legal.next().result().isEmpty()) {
            forfeit(seat, Forfeit.Reason.TIMEOUT);
        } else {
            play(answer);
        }
    }

    private void forfeit(int seat, Forfeit.Reason reason) {
        String detail = unsent.stream()
                .findFirst()
                .filter(answer -> !answer.text().isEmpty())
                .map(answer -> "it wrote " + Text.quote(answer.text()) + " (line " + answer.lineNumber() + ")"
                        + whyRefused(answer) + ".")
                .orElse("");
        replay.apply(new Event.Left(seat, new Forfeit(reason, detail, "")));
    }

    private String whyRefused(CourseLog.Entry answer) {
        return replay.state().play(answer.text()) instanceof Step.Illegal<State> illegal ? ": " + illegal.reason() : "";
    }

    private void play(CourseLog.Entry move) {
        replay.apply(new Event.Moved(replay.state().turn(), move.text(), move.since(turnGiven)));
        turnGiven = move;
        unsent.clear();
    }

    private Optional<CourseLog.Entry> lastAnswer() {
        return unsent.isEmpty() ? Optional.empty() : Optional.of(unsent.get(unsent.size() - 1));
    }

    private boolean isLegal(CourseLog.Entry answer) {
        return replay.state().play(answer.text()) instanceof Step.Legal<State>;
    }

    /** The course referee puts the move itself before the "!" of "Invalid move!". */
    private static boolean startsAlike(String text, String words) {
        return text.regionMatches(true, 0, words, 0, words.length() - 1);
    }
}
