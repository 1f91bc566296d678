package dev.parlor.tricks.internal.game;

import dev.parlor.game.Chance;
import dev.parlor.game.Setup;
import dev.parlor.testkit.GameContract;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Deal;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

class TricksContractTest extends GameContract {
    TricksContractTest() {
        super(new Tricks());
    }

    @Override
    protected List<Map<String, String>> variants() {
        return List.of(Map.of(), Map.of("deals", "2", "scoring", "H=-1,QS=-13"));
    }

    @Override
    protected List<String> builtIns() {
        return List.of("@lowest", "@greedy", "@champion:playouts=200", "@champion:movetime=2");
    }

    @Override
    protected Setup swapHidden(Setup setup, List<String> moves, int seat, Chance chance) {
        List<Card> played = moves.stream().map(Card::of).toList();
        int present = moves.size() / 52;
        List<String> decks = new ArrayList<>(setup.chance());
        Deck deck = Tricks.read(decks.get(present));
        for (int tries = 0; tries < 60; tries++) {
            List<Card> cards = new ArrayList<>(deck.cards());
            Collections.swap(cards, placeOutside(seat, chance), placeOutside(seat, chance));
            if (allows(Deal.of(new Deck(cards), Seat.at(present)), played.subList(52 * present, played.size()))) {
                deck = new Deck(cards);
            }
        }
        decks.set(present, Tricks.write(deck));
        for (int later = present + 1; later < decks.size(); later++) {
            decks.set(later, Tricks.write(Deck.sorted().shuffled(chance)));
        }
        return new Setup(setup.options(), decks);
    }

    private static int placeOutside(int seat, Chance chance) {
        return (13 * (seat + 1) + chance.below(39)) % 52;
    }

    private static boolean allows(Deal deal, List<Card> played) {
        return played.isEmpty()
                || (deal.legalCards().contains(played.get(0))
                        && allows(deal.play(played.get(0)).orThrow(), played.subList(1, played.size())));
    }
}
