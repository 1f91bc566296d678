package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * All that is known of a table apart from its game's record.
 *
 * @param creator the fingerprint of the token that opened it, until that visitor leaves
 * @param rematch the id of the table that follows this one, or the empty string
 */
record Sheet(String id, Terms terms, String creator, List<Occupant> seats, String rematch) {
    static final int NO_SEAT = -1;
    private static final int VERSION = 1;

    /** An empty table. */
    static Sheet blank(Terms terms, int seats, Token creator) {
        return new Sheet(
                Token.freshTableId(), terms, creator.fingerprint(), Collections.nCopies(seats, Occupant.NOBODY), "");
    }

    static Sheet read(String id, String text, Catalogue catalogue) {
        JsonObject stored = Json.readObject(text);
        if (stored.number("version") != VERSION) {
            throw new BadInputException("a later version of Parlor stored this table");
        }
        List<Occupant> seats =
                stored.objects("seats").stream().map(Occupant::read).toList();
        return new Sheet(id, Terms.read(stored, catalogue), stored.text("creator"), seats, stored.text("rematch"));
    }

    String stored() {
        return new Fields()
                .with("version", VERSION)
                .withAll(terms.json())
                .with("creator", creator)
                .with("seats", seats.stream().map(Occupant::stored).toList())
                .with("rematch", rematch)
                .text();
    }

    Game game() {
        return terms.game();
    }

    boolean isFull() {
        return seats.stream().allMatch(Occupant::isSeated);
    }

    int firstSeat(Predicate<Occupant> wanted) {
        return IntStream.range(0, seats.size())
                .filter(seat -> wanted.test(seats.get(seat)))
                .findFirst()
                .orElse(NO_SEAT);
    }

    int seatOf(String fingerprint) {
        return firstSeat(occupant -> occupant.isVisitor() && occupant.key().equals(fingerprint));
    }

    /** Its creator and everyone who sits at a table may fill its seats and start it. */
    boolean mayBeArrangedBy(String fingerprint) {
        return creator.equals(fingerprint) || seatOf(fingerprint) != NO_SEAT;
    }

    int seatHeldBy(Token token) {
        int seat = seatOf(token.fingerprint());
        if (seat == NO_SEAT) {
            throw Refusal.Code.FORBIDDEN.because("You have no seat at this table.");
        }
        return seat;
    }

    void requireArranger(Token token) {
        if (!creator.equals(token.fingerprint())) {
            seatHeldBy(token);
        }
    }

    Occupant at(int seat) {
        if (seat < 0 || seat >= seats.size()) {
            throw new BadInputException("the seats of this table are 0 to " + (seats.size() - 1));
        }
        return seats.get(seat);
    }

    /** A name that is already at the table gets a number. */
    Sheet seating(int seat, Occupant occupant) {
        List<Occupant> next = new ArrayList<>(seats);
        next.set(seat, Occupant.NOBODY);
        List<String> taken = next.stream().map(Occupant::name).toList();
        String name = occupant.name();
        for (int number = 2; !name.isEmpty() && taken.contains(name); number++) {
            name = occupant.name() + " " + number;
        }
        next.set(seat, new Occupant(occupant.kind(), name, occupant.key()));
        return withSeats(next);
    }

    Sheet withoutEmptySeats() {
        return withSeats(seats.stream().filter(Occupant::isSeated).toList());
    }

    Sheet without(String fingerprint) {
        int seat = seatOf(fingerprint);
        List<Occupant> rest = seat == NO_SEAT ? seats : seating(seat, Occupant.NOBODY).seats;
        return new Sheet(id, terms, creator.equals(fingerprint) ? "" : creator, rest, rematch);
    }

    boolean isDeserted() {
        return creator.isEmpty() && seats.stream().noneMatch(Occupant::isVisitor);
    }

    Sheet followedBy(String table) {
        return new Sheet(id, terms, creator, seats, table);
    }

    /** The same company, each moved on by one seat. A remote program has exited, so its seat is open. */
    Sheet forRematch() {
        List<Occupant> next = new ArrayList<>();
        for (Occupant occupant : seats) {
            next.add(
                    switch (occupant.kind()) {
                        case PERSON -> occupant.as(Occupant.Kind.INVITED);
                        case REMOTE -> Occupant.NOBODY;
                        default -> occupant;
                    });
        }
        Collections.rotate(next, -1);
        return new Sheet(Token.freshTableId(), terms, "", List.copyOf(next), "");
    }

    private Sheet withSeats(List<Occupant> next) {
        return new Sheet(id, terms, creator, List.copyOf(next), rematch);
    }
}
