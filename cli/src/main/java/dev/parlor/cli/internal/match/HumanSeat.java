package dev.parlor.cli.internal.match;

import static java.util.Objects.requireNonNull;

import dev.parlor.cli.internal.show.Commentator;
import dev.parlor.game.View;
import dev.parlor.io.internal.Console;
import dev.parlor.lobby.Forfeit;
import dev.parlor.lobby.GameMediator;
import dev.parlor.lobby.MoveOutcome;
import dev.parlor.referee.internal.Seat;
import dev.parlor.referee.internal.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The seat of a person at the terminal. */
final class HumanSeat implements Seat {
    private final String name;
    private final Console console;
    private final Commentator commentator;
    private @Nullable Listener referee;

    HumanSeat(String name, Console console, Commentator commentator) {
        this.name = name;
        this.console = console;
        this.commentator = commentator;
    }

    @Override
    public void begin(Listener listener) {
        referee = listener;
    }

    @Override
    public boolean isPerson() {
        return true;
    }

    @Override
    public void ask(View view, Duration limit) {
        commentator.showUnlessOnScreen(view);
        Threads.run(() -> converse(view.legalMoves(), requireNonNull(referee)));
    }

    private void converse(List<String> legalMoves, Listener listener) {
        String question = name + ", your move (such as " + legalMoves.get(0) + "; or help, or resign): ";
        while (true) {
            Optional<String> answer = console.prompt(question);
            if (answer.isEmpty()) {
                console.print("");
            }
            switch (answer.orElse("resign").toLowerCase(Locale.ROOT)) {
                case "" -> {}
                case "help", "?" -> console.print("Legal moves: " + String.join(", ", legalMoves));
                case "resign", "quit", "exit" -> {
                    listener.onFailure(Forfeit.Reason.LEFT, "");
                    return;
                }
                default -> {
                    MoveOutcome outcome = listener.onLine(answer.orElseThrow(), System.nanoTime());
                    if (!outcome.answer().equals(GameMediator.INVALID_MOVE)) {
                        return;
                    }
                    console.print(outcome.reason());
                }
            }
        }
    }
}
