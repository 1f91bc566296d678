package dev.parlor.tricks.internal.game;

import dev.parlor.game.Palette;
import dev.parlor.game.View;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.History;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import java.util.List;
import java.util.Map;

/** What everyone knows, and the hands that the viewer may see: a player its own, a spectator none. */
record TricksView(GameSoFar soFar, Map<Seat, List<Card>> hands) implements View {
    History history() {
        return soFar.history();
    }

    Scoring scoring() {
        return soFar.sheet().scoring();
    }

    /** The hand of the seat that is due, or nothing if the viewer cannot see it. */
    List<Card> handToPlay() {
        return hands.getOrDefault(history().turn(), List.of());
    }

    List<Card> legalCards() {
        return history().table().legalCards(handToPlay());
    }

    @Override
    public List<String> legalMoves() {
        return legalCards().stream().map(Card::toString).toList();
    }

    @Override
    public List<String> picture(Palette palette) {
        return new TricksText(this, palette).picture();
    }

    @Override
    public List<String> commentary(Palette palette) {
        return new TricksText(this, palette).commentary();
    }
}
