package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The changes that visitors may make to a table that is waiting. Each gives the new sheet, or a refusal. */
final class Arrangements {
    private Arrangements() {}

    /** Reads a request for a new table. Its seats are "me", "open" or an opponent's id. */
    static Sheet open(JsonObject request, Token creator, Catalogue catalogue) {
        Terms terms = Terms.read(request, catalogue);
        String others = request.has("against") ? request.text("against") : "open";
        List<String> seats = request.has("seats")
                ? request.texts("seats")
                : IntStream.range(0, terms.game().mostPlayers())
                        .mapToObj(seat -> seat == 0 ? "me" : others)
                        .toList();
        terms.check(seats.size());
        if (Collections.frequency(seats, "me") > 1) {
            throw new BadInputException("only one seat can be \"me\"");
        }
        Sheet sheet = Sheet.blank(terms, seats.size(), creator);
        for (int seat = 0; seat < seats.size(); seat++) {
            String who = seats.get(seat);
            sheet = sheet.seating(
                    seat, who.equals("me") ? visitor(request, creator) : catalogue.occupant(terms.game(), who));
        }
        return sheet;
    }

    static Sheet join(Sheet sheet, JsonObject request, Token token) {
        Predicate<Occupant> isOpen = occupant -> occupant.kind() == Occupant.Kind.OPEN;
        int seat = request.has("seat") ? request.number("seat") : sheet.firstSeat(isOpen);
        if (seat == Sheet.NO_SEAT || !isOpen.test(sheet.at(seat))) {
            throw Refusal.Code.CONFLICT.because(request.has("seat") ? "That seat is taken." : "No seat is open.");
        }
        return sheet.seating(seat, visitor(request, token));
    }

    static Sheet fill(Sheet sheet, JsonObject request, Catalogue catalogue) {
        int seat = request.number("seat");
        if (sheet.at(seat).isVisitor()) {
            throw Refusal.Code.FORBIDDEN.because("Only its holder can give up that seat.");
        }
        return sheet.seating(seat, catalogue.occupant(sheet.game(), request.text("with")));
    }

    static Sheet startEarly(Sheet sheet) {
        Sheet present = sheet.withoutEmptySeats();
        int fewest = sheet.game().fewestPlayers();
        if (present.seats().size() < fewest) {
            throw Refusal.Code.CONFLICT.because("This game needs " + fewest + " players.");
        }
        return present;
    }

    static Sheet acceptRematch(Sheet sheet, Token token) {
        String fingerprint = token.fingerprint();
        int seat = sheet.firstSeat(occupant -> occupant.key().equals(fingerprint));
        if (seat == Sheet.NO_SEAT) {
            throw Refusal.Code.CONFLICT.because("Your seat in the rematch has been given away.");
        }
        return sheet.seating(seat, sheet.at(seat).as(Occupant.Kind.PERSON));
    }

    private static Occupant visitor(JsonObject request, Token token) {
        return Occupant.visitor(request.text("name"), request.has("program") && request.flag("program"), token);
    }
}
