package dev.parlor.morris;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.morris.internal.board.Packed;
import java.util.List;
import java.util.Locale;

/** Reads and writes {@code BOARD TURN BLUE_HAND ORANGE_HAND QUIET}. */
final class PositionNotation {
    private static final char EMPTY = '.';
    private static final List<Point> POINTS = List.of(Point.values());

    private PositionNotation() {}

    static String write(Position position) {
        StringBuilder text = new StringBuilder();
        for (Point point : POINTS) {
            text.append(position.stoneAt(point).map(Colour::letter).orElse(EMPTY));
        }
        return text + " " + position.turn().letter() + " " + position.inHand(Colour.BLUE) + " "
                + position.inHand(Colour.ORANGE) + " " + position.quietMoves();
    }

    static Position read(String text, int drawAfter) {
        String[] words = Text.tidy(text).toLowerCase(Locale.ROOT).split(" ", -1);
        if (words.length != 5) {
            throw new BadInputException("a position is five words, BOARD TURN BLUE_HAND ORANGE_HAND QUIET, such as \""
                    + Position.start() + "\"");
        }
        checkBoard(words[0]);
        Colour turn = switch (words[1]) {
            case "b" -> Colour.BLUE;
            case "o" -> Colour.ORANGE;
            default -> throw new BadInputException("TURN must be b or o, not " + Text.quote(words[1]));
        };
        long packed = Packed.of(
                stones(words[0], turn),
                stones(words[0], turn.opponent()),
                hand(words, turn),
                hand(words, turn.opponent()),
                0);
        Position position =
                new Position(packed, turn, (int) Text.wholeNumber("QUIET", words[4], 0, drawAfter), drawAfter);
        checkTotal(position, turn, Packed.FLYING_STONES - 1);
        checkTotal(position, turn.opponent(), Packed.FLYING_STONES);
        return position;
    }

    private static void checkBoard(String board) {
        if (board.length() != POINTS.size()) {
            throw new BadInputException("BOARD needs 24 characters, one for each point, and has " + board.length());
        }
        for (int at = 0; at < board.length(); at++) {
            String mark = board.substring(at, at + 1);
            if (!"bo.".contains(mark)) {
                throw new BadInputException(
                        "BOARD has " + Text.quote(mark) + " for " + POINTS.get(at) + "; use b, o or a dot");
            }
        }
    }

    private static void checkTotal(Position position, Colour colour, int least) {
        int total = position.total(colour);
        if (total < least || total > Packed.STONES_PER_SIDE) {
            String why = total < least ? "the game would have ended earlier" : "a side has at most 10";
            throw new BadInputException(
                    colour + " has " + Text.count(total, "stone") + ", board and hand together; " + why);
        }
    }

    private static long stones(String board, Colour colour) {
        long stones = 0;
        for (int at = 0; at < board.length(); at++) {
            stones |= board.charAt(at) == colour.letter() ? POINTS.get(at).mask() : 0;
        }
        return stones;
    }

    private static int hand(String[] words, Colour colour) {
        String word = words[colour == Colour.BLUE ? 2 : 3];
        return (int) Text.wholeNumber(colour.name() + "_HAND", word, 0, Packed.STONES_PER_SIDE);
    }
}
