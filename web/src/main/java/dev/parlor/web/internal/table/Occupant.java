package dev.parlor.web.internal.table;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Names;
import dev.parlor.internal.Text;

/**
 * Who has a seat.
 *
 * @param key the fingerprint of a visitor's token, or the id of an opponent in the catalogue
 */
record Occupant(Kind kind, String name, String key) {
    static final Occupant NOBODY = new Occupant(Kind.OPEN, "", "");

    enum Kind {
        OPEN,
        /** Kept for a person who has yet to accept a rematch. */
        INVITED,
        PERSON,
        /** A program on its author's machine. */
        REMOTE,
        BUILT_IN,
        /** One of the operator's programs. */
        AGENT
    }

    static Occupant visitor(String name, boolean isProgram, Token token) {
        String tidy = Names.checked(Text.tidy(name));
        if (tidy.length() > Limits.NAME_LENGTH) {
            throw new BadInputException("a name can have at most " + Limits.NAME_LENGTH + " characters");
        }
        return new Occupant(isProgram ? Kind.REMOTE : Kind.PERSON, tidy, token.fingerprint());
    }

    boolean isSeated() {
        return kind != Kind.OPEN && kind != Kind.INVITED;
    }

    boolean isVisitor() {
        return kind == Kind.PERSON || kind == Kind.REMOTE;
    }

    Occupant as(Kind other) {
        return new Occupant(other, name, key);
    }
}
