package dev.parlor.tricks.internal.game;

import dev.parlor.game.Presentation;
import dev.parlor.game.View;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Trick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The trick game in the browser. */
final class TricksPresentation implements Presentation {
    @Override
    public Map<String, Object> data(View view) {
        TricksView shown = (TricksView) view;
        GameSoFar soFar = shown.soFar();
        List<Trick> taken = shown.history().tricks();
        Optional<Trick> last = soFar.justTaken().or(() -> taken.stream().reduce((earlier, later) -> later));
        return Map.of(
                "deal", soFar.deal() + 1,
                "tricksPlayed", taken.size(),
                "scoring", shown.scoring().toString(),
                "seats", Stream.of(Seat.values()).map(seat -> seat(shown, seat)).toList(),
                "trick", trick(shown.history().table(), shown.scoring()),
                "lastTrick", last.map(trick -> trick(trick, shown.scoring())).orElse(List.of()));
    }

    @Override
    public boolean hasOpenMoves() {
        return true;
    }

    @Override
    public List<Level> levels() {
        return List.of(
                new Level("Random", "@random"), new Level("Greedy", "@greedy"), new Level("Champion", "@champion"));
    }

    private static Map<String, Object> seat(TricksView view, Seat seat) {
        List<Card> hand = view.hands().getOrDefault(seat, List.of());
        return Map.of(
                "score", view.soFar().sheet().totals().of(seat),
                "hand", hand.stream().map(card -> card(card, view.scoring())).toList());
    }

    private static List<Map<String, Object>> trick(Trick trick, Scoring scoring) {
        List<Map<String, Object>> plays = new ArrayList<>();
        for (Card card : trick.cards()) {
            Seat seat = trick.seat(plays.size());
            Map<String, Object> play = new HashMap<>(card(card, scoring));
            play.put("seat", seat.number());
            play.put("winning", seat == trick.winner());
            plays.add(play);
        }
        return plays;
    }

    private static Map<String, Object> card(Card card, Scoring scoring) {
        return Map.of("card", card.toString(), "points", scoring.points(card));
    }
}
