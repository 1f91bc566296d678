package dev.parlor.morris;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.morris.internal.board.Moves;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable move, legal or not, written {@code FROM TO REMOVE}: {@code h1 d1 r0} or {@code g7 d7 f4}. */
public final class Move {
    private static final String NO_REMOVAL = "r0";

    private static final int PLACES = Moves.OFF_BOARD + 1;

    /** Each view of a game lists every legal move, so a text is made once. Two threads that both make one agree. */
    private static final @Nullable String[] TEXTS = new String[(PLACES + 1) * PLACES * PLACES];

    private final int packed;
    private final @Nullable Colour hand;

    private Move(int packed, @Nullable Colour hand) {
        this.packed = packed;
        this.hand = hand;
    }

    /** Places a stone from a side's hand. */
    public static Move place(Colour hand, Point to) {
        return new Move(Moves.of(Moves.OFF_BOARD, to.bit(), Moves.OFF_BOARD), hand);
    }

    /** Slides or flies a stone. */
    public static Move shift(Point from, Point to) {
        return new Move(Moves.of(from.bit(), to.bit(), Moves.OFF_BOARD), null);
    }

    /**
     * Reads a move in any case and spacing.
     *
     * @throws BadInputException if the text is not written as a move
     */
    public static Move parse(String text) {
        String[] words = Text.tidy(text).toLowerCase(Locale.ROOT).split(" ", -1);
        if (words.length != 3) {
            throw new BadInputException("a move is three words, FROM TO REMOVE, such as h1 d1 r0 or g7 d7 f4");
        }
        Point to = point(words[1], "TO must be a point");
        Move move = switch (words[0]) {
            case "h1" -> place(Colour.BLUE, to);
            case "h2" -> place(Colour.ORANGE, to);
            default -> shift(point(words[0], "FROM must be a point, h1 or h2"), to);
        };
        return words[2].equals(NO_REMOVAL) ? move : move.removing(point(words[2], "REMOVE must be a point or r0"));
    }

    /** The same move, capturing the stone on a point. */
    public Move removing(Point victim) {
        return new Move(Moves.of(Moves.from(packed), Moves.to(packed), victim.bit()), hand);
    }

    /** Where the stone stood. Empty for a placement. */
    public Optional<Point> from() {
        return hand == null ? Optional.of(Point.ofBit(Moves.from(packed))) : Optional.empty();
    }

    public Point to() {
        return Point.ofBit(Moves.to(packed));
    }

    public Optional<Point> removed() {
        return Moves.isCapture(packed) ? Optional.of(Point.ofBit(Moves.captured(packed))) : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && packed == move.packed && hand == move.hand;
    }

    @Override
    public int hashCode() {
        return Objects.hash(packed, hand);
    }

    /** The canonical form, as the protocol sends it. */
    @Override
    public String toString() {
        int source = hand == null ? Moves.from(packed) : Moves.OFF_BOARD + (hand == Colour.BLUE ? 0 : 1);
        int index = (source * PLACES + Moves.to(packed)) * PLACES + Moves.captured(packed);
        String text = TEXTS[index];
        if (text == null) {
            text = (hand == null ? Point.ofBit(source).toString() : hand.hand()) + " " + to() + " "
                    + removed().map(Point::toString).orElse(NO_REMOVAL);
            TEXTS[index] = text;
        }
        return text;
    }

    static Move unpack(int packed, Colour mover) {
        return new Move(packed, Moves.from(packed) == Moves.OFF_BOARD ? mover : null);
    }

    int packed() {
        return packed;
    }

    boolean isFromHandOf(Colour colour) {
        return hand == colour;
    }

    private static Point point(String word, String rule) {
        return Point.named(word)
                .orElseThrow(() -> new BadInputException(rule + ", and there is no point " + Text.quote(word)));
    }
}
