package dev.parlor.morris.internal.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.HasExam;
import dev.parlor.internal.Text;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes exams: a line for each position, with its value and the moves that keep it. */
public final class ExamFile {
    /** The fields have shapes of their own, so whatever a spreadsheet has put between them does not matter. */
    private static final Pattern POSITION = Pattern.compile("[bo.]{20,} +[a-z](?: +\\d+){3}");

    private static final Pattern VALUE = Pattern.compile("\\b(?:win|draw|loss)\\b");
    private static final Pattern MOVE = Pattern.compile("\\b[a-z]\\d +[a-z]\\d +[a-z]\\d\\b");
    private static final Pattern POINT = Pattern.compile("\\b[a-z]\\d+\\b(?: +[a-z]\\d+\\b)*");
    private static final String HEADER = "position\tvalue\tbest_moves\n";

    private ExamFile() {}

    /** The exam that comes with the game. */
    public static List<HasExam.Item> shipped() {
        return Shipped.ITEMS;
    }

    /** Throws {@link BadInputException} with the line of the first fault. */
    public static List<HasExam.Item> read(String text) {
        List<HasExam.Item> items = new ArrayList<>();
        List<String> lines = text.toLowerCase(Locale.ROOT)
                .replace("…", "...")
                .replace('\u00a0', ' ')
                .lines()
                .toList();
        for (int number = 0; number < lines.size(); number++) {
            String line = lines.get(number);
            boolean isHeading = items.isEmpty()
                    && !POSITION.matcher(line).find()
                    && !MOVE.matcher(line).find();
            try {
                if (!isHeading && !line.matches("[\\s,;\"]*(#.*)?")) {
                    items.add(item(line.replaceFirst("#.*", "")));
                }
            } catch (BadInputException e) {
                throw e.at("line " + (number + 1));
            }
        }
        if (items.isEmpty()) {
            throw new BadInputException("it has no position. Each line needs a position, its value and its best moves");
        }
        return items;
    }

    public static String write(List<HasExam.Item> items) {
        return items.stream()
                .map(item -> item.position() + "\t" + item.value() + "\t" + String.join(",", item.bestMoves()) + "\n")
                .collect(Collectors.joining("", HEADER, ""));
    }

    private static HasExam.Item item(String line) {
        Position position =
                Position.parse(first(POSITION, line, "position, as BOARD TURN BLUE_HAND ORANGE_HAND QUIET"));
        String value = first(VALUE, line, "value: win, draw or loss");
        first(MOVE, line, "best move, such as h1 a1 r0");
        Matcher rest =
                POINT.matcher(MOVE.matcher(line.substring(line.indexOf(value))).replaceAll(","));
        if (rest.find()) {
            throw new BadInputException(
                    Text.quote(rest.group()) + " is not a move, which has three words, such as h1 a1 r0");
        }
        List<String> moves = MOVE.matcher(line)
                .results()
                .map(move -> canonical(position, move.group()))
                .toList();
        return new HasExam.Item(position.toString(), value, moves);
    }

    private static String canonical(Position position, String text) {
        Move move = Move.parse(Text.tidy(text));
        try {
            position.play(move).orThrow();
            return move.toString();
        } catch (BadInputException illegal) {
            throw illegal.at(move.toString());
        }
    }

    private static String first(Pattern pattern, String line, String what) {
        Matcher matcher = pattern.matcher(line);
        if (!matcher.find()) {
            throw new BadInputException("there is no " + what);
        }
        return matcher.group();
    }

    private static final class Shipped {
        static final List<HasExam.Item> ITEMS = load();

        private static List<HasExam.Item> load() {
            try (InputStream in = requireNonNull(ExamFile.class.getResourceAsStream("exam.tsv"))) {
                return List.copyOf(read(new String(in.readAllBytes(), UTF_8)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
