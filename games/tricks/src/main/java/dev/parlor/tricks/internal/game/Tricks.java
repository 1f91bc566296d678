package dev.parlor.tricks.internal.game;

import dev.parlor.game.BadInputException;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Client;
import dev.parlor.game.Drill;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Presentation;
import dev.parlor.game.Setup;
import dev.parlor.game.State;
import dev.parlor.internal.Text;
import dev.parlor.tricks.Card;
import dev.parlor.tricks.Deck;
import dev.parlor.tricks.Scoring;
import dev.parlor.tricks.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game {@code tricks}. {@link Setup#chance} has one line for each deal: the four hands, in seat order. */
public final class Tricks implements Game {
    public static final GameOption SCORING = new GameOption(
            "scoring",
            "TABLE",
            Scoring.standard().toString(),
            "The points for captured cards. A key is a rank, a suit or one card, as in H=-1,QS=-13.");

    private static final GameOption DEALS = new GameOption("deals", "N", "1", "The number of deals, which are summed.");
    private static final int MOST_DEALS = 1000;

    @Override
    public String id() {
        return "tricks";
    }

    @Override
    public String title() {
        return "Tricks";
    }

    @Override
    public List<String> seatNames() {
        return Arrays.stream(Seat.values()).map(Seat::toString).toList();
    }

    @Override
    public List<GameOption> options() {
        return List.of(SCORING, DEALS);
    }

    @Override
    public List<String> drawChance(Setup options, int players, Chance chance) {
        return Stream.generate(() -> write(Deck.sorted().shuffled(chance)))
                .limit(options.number(DEALS, 1, MOST_DEALS))
                .toList();
    }

    @Override
    public State start(Setup setup, List<String> players) {
        int deals = setup.number(DEALS, 1, MOST_DEALS);
        if (setup.chance().size() != deals) {
            throw new BadInputException(
                    "this game has the cards for " + Text.count(setup.chance().size(), "deal") + ", not for " + deals);
        }
        List<Deck> decks = setup.chance().stream().map(Tricks::read).toList();
        return TricksState.start(decks, Scoring.parse(setup.text(SCORING)), players);
    }

    @Override
    public boolean looksLikeMove(String line) {
        return Card.parse(line).isPresent();
    }

    @Override
    public List<BuiltIn> builtIns() {
        return TricksBots.ALL;
    }

    @Override
    public Presentation presentation() {
        return new TricksPresentation();
    }

    @Override
    public List<Drill> drills() {
        return TricksDrills.ALL;
    }

    @Override
    public String housePlayer() {
        return "@champion";
    }

    @Override
    public Client client(Setup options) {
        return new TricksClient(Scoring.parse(options.text(SCORING)));
    }

    static String write(Deck deck) {
        return Arrays.stream(Seat.values())
                .map(seat -> Card.join(deck.hand(seat)))
                .collect(Collectors.joining(" / "));
    }

    static Deck read(String line) {
        return new Deck(Arrays.stream(line.split("[ /]+", -1)).map(Card::of).toList());
    }
}
