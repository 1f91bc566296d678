package dev.parlor.morris;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Step;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position of Lasker Morris, with the rules that lead on from it.
 *
 * <pre>{@code
 * Position next = Position.start().play(Move.parse("h1 d2 r0")).orThrow();
 * }</pre>
 */
public final class Position {
    /** The moves in a row without a capture that draw a standard game. */
    public static final int STANDARD_DRAW_AFTER = Packed.STANDARD_CLOCK;

    private final long packed;
    private final Colour turn;
    private final int quietMoves;
    private final int drawAfter;

    Position(long packed, Colour turn, int quietMoves, int drawAfter) {
        if (drawAfter < 1) {
            throw new BadInputException("the draw must come after 1 move or more, not " + drawAfter);
        }
        this.packed = Packed.withClock(packed, drawAfter - quietMoves);
        this.turn = turn;
        this.quietMoves = quietMoves;
        this.drawAfter = drawAfter;
    }

    public static Position start() {
        return start(STANDARD_DRAW_AFTER);
    }

    /** The start of a game that is drawn after this many moves without a capture. */
    public static Position start(int drawAfter) {
        return new Position(Packed.START, Colour.BLUE, 0, drawAfter);
    }

    /**
     * Reads {@code BOARD TURN BLUE_HAND ORANGE_HAND QUIET}, in any case and spacing.
     *
     * @throws BadInputException with what is wrong
     */
    public static Position parse(String text) {
        return parse(text, STANDARD_DRAW_AFTER);
    }

    public static Position parse(String text, int drawAfter) {
        return PositionNotation.read(text, drawAfter);
    }

    public Colour turn() {
        return turn;
    }

    public Optional<Colour> stoneAt(Point point) {
        if (point.isIn(Packed.empty(packed))) {
            return Optional.empty();
        }
        return Optional.of(point.isIn(Packed.own(packed)) ? turn : turn.opponent());
    }

    public int inHand(Colour colour) {
        return colour == turn ? Packed.ownHand(packed) : Packed.otherHand(packed);
    }

    /** A side's stones, board and hand together. */
    public int total(Colour colour) {
        return colour == turn ? Packed.ownTotal(packed) : Packed.otherTotal(packed);
    }

    /** The moves of both sides since the last capture. */
    public int quietMoves() {
        return quietMoves;
    }

    /** The number of {@link #quietMoves} that draws the game. */
    public int drawAfter() {
        return drawAfter;
    }

    /** How the game ended, once it has. */
    public Optional<Outcome> outcome() {
        if (total(turn) < Packed.FLYING_STONES) {
            return Optional.of(Outcome.TOO_FEW_STONES);
        }
        if (quietMoves >= drawAfter) {
            return Optional.of(Outcome.DRAW);
        }
        return Packed.isLost(packed) ? Optional.of(Outcome.BLOCKED) : Optional.empty();
    }

    /** The legal moves, in the alphabetical order of their notation. Empty once the game is over. */
    public List<Move> legalMoves() {
        return Arrays.stream(MoveGenerator.legalMoves(packed))
                .mapToObj(move -> Move.unpack(move, turn))
                .sorted(Comparator.comparing(Move::toString))
                .toList();
    }

    /** The position after a move, or the rule that the move breaks. */
    public Step<Position> play(Move move) {
        Optional<String> fault =
                outcome().isPresent() ? Optional.of("the game is over") : new Legality(packed, turn, move).fault();
        if (fault.isPresent()) {
            return new Step.Illegal<>(fault.get());
        }
        int quiet = move.removed().isPresent() ? 0 : quietMoves + 1;
        Position next = new Position(Packed.play(packed, move.packed(), 0), turn.opponent(), quiet, drawAfter);
        return new Step.Legal<>(next, move.toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && packed == position.packed
                && turn == position.turn
                && quietMoves == position.quietMoves
                && drawAfter == position.drawAfter;
    }

    @Override
    public int hashCode() {
        return Objects.hash(packed, turn, quietMoves, drawAfter);
    }

    /** The notation that {@link #parse} reads. */
    @Override
    public String toString() {
        return PositionNotation.write(this);
    }
}
