package dev.parlor.tricks.internal.game;

import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.game.View;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Deal;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Strategy;
import dev.parlor.tricks.Trick;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game of one or more deals, secrets included. Each deal's last card brings on the next deal. */
record TricksState(List<Deck> decks, Deal deal, GameSoFar soFar) implements State {
    static TricksState start(List<Deck> decks, Scoring scoring, List<String> players) {
        return dealing(decks, GameSoFar.start(ScoreSheet.blank(players, scoring)));
    }

    private static TricksState dealing(List<Deck> decks, GameSoFar soFar) {
        return new TricksState(
                decks, Deal.of(decks.get(soFar.deal()), soFar.history().turn()), soFar);
    }

    @Override
    public int turn() {
        return deal.history().turn().number();
    }

    @Override
    public Step<State> play(String move) {
        Optional<Card> card = Card.parse(move);
        if (card.isEmpty()) {
            return new Step.Illegal<>("a move is one card, rank then suit, such as KH or 10d");
        }
        return deal.play(card.get()).map((next, canonical) -> {
            GameSoFar after = soFar.with(card.get());
            boolean dealsAgain = next.history().isOver() && after.deal() + 1 < decks.size();
            return dealsAgain ? dealing(decks, after.nextDeal()) : new TricksState(decks, next, after);
        });
    }

    @Override
    public Optional<Result> result() {
        return deal.history().isOver() ? Optional.of(soFar.sheet().result()) : Optional.empty();
    }

    @Override
    public List<String> news(int number) {
        Seat seat = Seat.at(number);
        Scoring scoring = soFar.sheet().scoring();
        List<String> lines = new ArrayList<>();
        if (soFar.latest().isEmpty()) {
            lines.add("seat " + seat);
            lines.add("scoring " + scoring.toString().replace(',', ' '));
        } else {
            Trick trick = soFar.latest().get();
            int place = trick.cards().size() - 1;
            if (trick.seat(place) != seat) {
                lines.add("played " + trick.seat(place) + " " + trick.cards().get(place));
            }
            if (trick.isComplete()) {
                lines.add("trick " + trick.winner() + " " + scoring.points(trick.cards()));
            }
        }
        if (soFar.isFreshDeal()) {
            lines.add("hand " + Card.join(deal.hand(seat)));
        }
        if (number == turn() && !deal.history().isOver()) {
            lines.add("turn " + Card.join(deal.legalCards()));
        }
        return lines;
    }

    @Override
    public View view(int seat) {
        return showing(Seat.at(seat));
    }

    @Override
    public View publicView() {
        return showing();
    }

    @Override
    public View openView() {
        return showing(Seat.values());
    }

    @Override
    public Optional<State> without(int seat) {
        return Optional.of(new TricksState(decks, deal, soFar.without(Seat.at(seat))));
    }

    @Override
    public Optional<String> standInMove() {
        Seat due = deal.history().turn();
        return soFar.sheet().gone().contains(due) && !deal.history().isOver()
                ? Optional.of(
                        Strategy.LOWEST.choose(deal.hand(due), deal.history()).toString())
                : Optional.empty();
    }

    @Override
    public List<Double> scoresSoFar() {
        return soFar.sheet().scores();
    }

    private View showing(Seat... seats) {
        Map<Seat, List<Card>> hands = new EnumMap<>(Seat.class);
        for (Seat seat : seats) {
            hands.put(seat, deal.hand(seat));
        }
        return new TricksView(soFar, hands);
    }
}
