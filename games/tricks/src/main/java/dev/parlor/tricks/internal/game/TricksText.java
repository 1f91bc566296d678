package dev.parlor.tricks.internal.game;

import dev.parlor.game.Palette;
import dev.parlor.game.Palette.Ink;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.TextTable;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Seat;
import dev.parlor.tricks.Suit;
import dev.parlor.tricks.Trick;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts a view into words for a terminal. */
record TricksText(TricksView view, Palette palette) {
    /** The hands at the start of a deal, each trick as it is taken, and the totals at the end of a deal. */
    List<String> commentary() {
        GameSoFar soFar = view.soFar();
        List<String> lines = new ArrayList<>();
        soFar.justTaken().ifPresent(trick -> {
            lines.add(taken(soFar.isFreshDeal() ? 13 : view.history().tricks().size(), trick));
            if (soFar.isFreshDeal() || view.history().isOver()) {
                lines.add(totals());
            }
        });
        if (soFar.isFreshDeal()) {
            lines.add(palette.paint(Ink.BOLD, "Deal " + (soFar.deal() + 1)) + ", scoring " + view.scoring());
            lines.addAll(seats());
        }
        return lines;
    }

    List<String> picture() {
        List<String> lines = new ArrayList<>(seats());
        lines.add(totals());
        Trick table = view.history().table();
        if (!view.history().isOver()) {
            String due = view.history().turn() + (table.cards().isEmpty() ? " to lead" : " to play");
            lines.add(heading(view.history().tricks().size() + 1) + plays(table) + due);
        }
        return lines;
    }

    /** The hands that the viewer may see. A spectator sees none, and is shown who sits where. */
    private List<String> seats() {
        List<String> players = view.soFar().sheet().players();

        Collection<Seat> seats =
                view.hands().isEmpty() ? List.of(Seat.values()) : view.hands().keySet();
        List<List<String>> rows = seats.stream()
                .map(seat -> List.of(
                        "  %-5s".formatted(seat),
                        players.get(seat.number()),
                        hand(view.hands().getOrDefault(seat, List.of())).strip()))
                .toList();
        return new TextTable(rows, Set.of(0, 1, 2)).lines();
    }

    /** A wider gap sets each suit off. */
    private String hand(List<Card> cards) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cards.size(); i++) {
            text.append(i == 0 || cards.get(i).suit() != cards.get(i - 1).suit() ? "  " : " ")
                    .append(card(cards.get(i)));
        }
        return text.toString();
    }

    private String taken(int number, Trick trick) {
        int points = view.scoring().points(trick.cards());
        return heading(number) + plays(trick) + "-> " + trick.winner() + " takes " + Text.count(points, "point");
    }

    private static String heading(int number) {
        return "Trick " + (number < 10 ? " " : "") + number + ": ";
    }

    private String plays(Trick trick) {
        return IntStream.range(0, trick.cards().size())
                .mapToObj(place -> trick.seat(place) + " " + card(trick.cards().get(place)) + "  ")
                .collect(Collectors.joining());
    }

    private String totals() {
        ScoreSheet sheet = view.soFar().sheet();
        return Arrays.stream(Seat.values())
                .map(seat ->
                        seat + " " + sheet.totals().of(seat) + (sheet.gone().contains(seat) ? " (out)" : ""))
                .collect(Collectors.joining(", ", "Totals: ", ""));
    }

    private String card(Card card) {
        boolean red = card.suit() == Suit.DIAMONDS || card.suit() == Suit.HEARTS;
        return red ? palette.paint(Ink.RED, card.toString()) : card.toString();
    }
}
