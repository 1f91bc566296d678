package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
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
record TableDetails(String id, TableSettings settings, String creator, List<Occupant> seats, String rematch) {
    static final int NO_SEAT = -1;

    /** An empty table. */
    static TableDetails blank(TableSettings settings, int seats, Token creator) {
        return new TableDetails(
                Token.freshTableId(), settings, creator.fingerprint(), Collections.nCopies(seats, Occupant.NOBODY), "");
    }

    Game game() {
        return settings.game();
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
    TableDetails seating(int seat, Occupant occupant) {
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

    TableDetails withoutEmptySeats() {
        return withSeats(seats.stream().filter(Occupant::isSeated).toList());
    }

    TableDetails without(String fingerprint) {
        int seat = seatOf(fingerprint);
        List<Occupant> rest = seat == NO_SEAT ? seats : seating(seat, Occupant.NOBODY).seats;
        return new TableDetails(id, settings, creator.equals(fingerprint) ? "" : creator, rest, rematch);
    }

    boolean isDeserted() {
        return creator.isEmpty() && seats.stream().noneMatch(Occupant::isVisitor);
    }

    TableDetails followedBy(String table) {
        return new TableDetails(id, settings, creator, seats, table);
    }

    /** The same players, each moved on by one seat. A remote program has exited, so its seat is open. */
    TableDetails forRematch() {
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
        return new TableDetails(Token.freshTableId(), settings, "", List.copyOf(next), "");
    }

    private TableDetails withSeats(List<Occupant> next) {
        return new TableDetails(id, settings, creator, List.copyOf(next), rematch);
    }
}
