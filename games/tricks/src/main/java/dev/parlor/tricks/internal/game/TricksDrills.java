package dev.parlor.tricks.internal.game;

import dev.parlor.game.Bot;
import dev.parlor.game.Drill;
import dev.parlor.tricks.Scoring;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The situations that a program must get through. Random opponents are enough to bring each of them about. */
final class TricksDrills {
    static final List<Drill> ALL = List.of(
            drill(
                    "having to follow suit",
                    Map.of(),
                    view -> view.legalCards().size() < view.handToPlay().size()),
            drill("having no card of the led suit", Map.of(), TricksDrills::isVoid),
            drill("a second deal", Map.of("deals", "2"), view -> view.soFar().deal() > 0),
            drill(
                    "negative points for a suit and a card",
                    Map.of("scoring", "H=-1,QS=-13"),
                    view -> !view.scoring().equals(Scoring.standard())));

    private TricksDrills() {}

    private static Drill drill(String name, Map<String, String> options, Predicate<TricksView> isMet) {
        return new Drill(name, options, Bot::random, (view, answer) -> isMet.test((TricksView) view));
    }

    private static boolean isVoid(TricksView view) {
        return view.history().table().cards().stream()
                .limit(1)
                .anyMatch(lead -> view.handToPlay().stream().noneMatch(card -> card.suit() == lead.suit()));
    }
}
