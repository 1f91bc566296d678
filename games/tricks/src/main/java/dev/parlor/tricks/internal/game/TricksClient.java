package dev.parlor.tricks.internal.game;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Client;
import dev.parlor.game.View;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows a game from one seat's protocol lines. */
final class TricksClient implements Client {
    private static final List<String> SEATS = new Tricks().seatNames();
    private static final List<String> WORDS = List.of("seat", "scoring", "hand", "played", "turn", "trick");

    private final List<Card> hand = new ArrayList<>();
    private @Nullable Seat seat;
    private GameSoFar soFar;
    private boolean due;

    TricksClient(Scoring scoring) {
        soFar = GameSoFar.start(ScoreSheet.blank(SEATS, scoring));
    }

    @Override
    public void hear(String line) {
        String[] parts = line.split(" ", 2);
        String rest = parts.length == 2 ? parts[1] : "";
        switch (parts[0].toLowerCase(Locale.ROOT)) {
            case "seat" -> seat = seatNamed(rest);
            case "scoring" -> {
                expect(soFar.latest().isEmpty(), "the scoring comes before the first card");
                soFar = GameSoFar.start(ScoreSheet.blank(SEATS, Scoring.parse(rest)));
            }
            case "hand" -> takeHand(cards(rest));
            case "played" -> otherPlayed(rest.split(" ", 2));
            case "turn" -> {
                expectTurnOf(ownSeat());
                List<Card> legal = view().legalCards();
                expect(legal.equals(cards(rest)), "by the lines so far, the legal cards are " + Card.join(legal));
                due = true;
            }
            case "trick" -> {} // it follows from the cards
            default -> throw BadInputException.unknown("line", parts[0], WORDS);
        }
    }

    @Override
    public Optional<View> due() {
        return due ? Optional.of(view()) : Optional.empty();
    }

    @Override
    public void played(String move) {
        hand.remove(Card.of(move));
        soFar = soFar.with(Card.of(move));
        due = false;
    }

    private void takeHand(List<Card> cards) {
        expect(cards.size() == 13 && cards.stream().distinct().count() == 13, "a hand is 13 different cards");
        if (soFar.history().isOver()) {
            soFar = soFar.nextDeal();
        }
        expect(hand.isEmpty() && soFar.isFreshDeal(), "the last deal is not over");
        hand.addAll(cards);
    }

    private void otherPlayed(String[] seatAndCard) {
        expect(seatAndCard.length == 2, "expected a seat and a card");
        Seat other = seatNamed(seatAndCard[0]);
        Card card = Card.of(seatAndCard[1]);
        expect(other != ownSeat(), "a seat is not sent its own cards");
        expectTurnOf(other);
        expect(!hand.contains(card) && !soFar.history().cards().contains(card), other + " cannot hold " + card);
        soFar = soFar.with(card);
    }

    private void expectTurnOf(Seat mover) {
        expect(!soFar.history().isOver() && !(hand.isEmpty() && soFar.isFreshDeal()), "expected a hand first");
        expect(
                soFar.history().turn() == mover,
                "it is the turn of " + soFar.history().turn());
    }

    private TricksView view() {
        return new TricksView(soFar, Map.of(ownSeat(), List.copyOf(hand)));
    }

    private Seat ownSeat() {
        if (seat == null) {
            throw new BadInputException("expected a seat first");
        }
        return seat;
    }

    private static Seat seatNamed(String name) {
        int number = SEATS.indexOf(name.toLowerCase(Locale.ROOT));
        if (number < 0) {
            throw BadInputException.unknown("seat", name, SEATS);
        }
        return Seat.at(number);
    }

    private static List<Card> cards(String text) {
        return Arrays.stream(text.split(" ", -1)).map(Card::of).sorted().toList();
    }

    private static void expect(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }
}
