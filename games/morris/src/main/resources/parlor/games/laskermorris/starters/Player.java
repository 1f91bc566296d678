import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Stream;

/** A Lasker Morris player. To make it stronger, improve chooseMove. */
public class Player {
    static final List<List<String>> MILLS = Stream.of(
                    "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1",
                    "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7")
            .flatMap(lines -> Stream.of(lines.split(",")))
            .map(line -> List.of(line.split(" ")))
            .toList();
    static final List<String> POINTS =
            MILLS.stream().flatMap(List::stream).distinct().sorted().toList();
    static final List<String> HANDS = List.of("h1", "h2");
    static final Random RANDOM = new Random();

    /** Picks one of the legal moves, such as "h1 d2 r0" or "g7 d7 f4". */
    static String chooseMove(Position position, List<String> moves) {
        List<String> captures =
                moves.stream().filter(move -> !move.endsWith("r0")).toList();
        List<String> choices = captures.isEmpty() ? moves : captures;
        return choices.get(RANDOM.nextInt(choices.size()));
    }

    /**
     * Side 0 is blue, and side 1 is orange.
     *
     * @param stones the side that is on each occupied point
     * @param quiet moves since the last capture: 20 are a draw
     */
    record Position(Map<String, Integer> stones, List<Integer> hands, int turn, int quiet) {
        /** All the moves of the side that is due. There are none once the game is over. */
        List<String> legalMoves() {
            List<String> moves = new ArrayList<>();
            List<String> sources = pointsOf(turn);
            int total = sources.size() + hands.get(turn);
            if (total < 3 || quiet >= 20) {
                return moves;
            }
            if (hands.get(turn) > 0) {
                sources.add(HANDS.get(turn));
            }
            for (String from : sources) {
                for (String to : POINTS) {
                    if (!stones.containsKey(to) && (HANDS.contains(from) || total == 3 || adjacent(from, to))) {
                        victims(from, to).forEach(victim -> moves.add(from + " " + to + " " + victim));
                    }
                }
            }
            return moves;
        }

        /** The position after a legal move. */
        Position play(String move) {
            String[] parts = move.split(" ");
            Map<String, Integer> next = new HashMap<>(stones);
            next.remove(parts[0]);
            next.remove(parts[2]);
            next.put(parts[1], turn);
            List<Integer> left = new ArrayList<>(hands);
            left.set(turn, hands.get(turn) - (HANDS.contains(parts[0]) ? 1 : 0));
            return new Position(next, left, 1 - turn, parts[2].equals("r0") ? quiet + 1 : 0);
        }

        List<String> victims(String from, String to) {
            List<String> mine = pointsOf(turn);
            mine.remove(from);
            mine.add(to);
            List<String> theirs = pointsOf(1 - turn);
            if (!inMill(to, mine) || theirs.isEmpty()) {
                return List.of("r0");
            }
            List<String> loose =
                    theirs.stream().filter(point -> !inMill(point, theirs)).toList();
            return loose.isEmpty() ? theirs : loose;
        }

        List<String> pointsOf(int side) {
            return new ArrayList<>(POINTS.stream()
                    .filter(point -> stones.getOrDefault(point, -1) == side)
                    .toList());
        }
    }

    /** Reads "position BOARD TURN BLUE_HAND ORANGE_HAND QUIET". */
    static Position readPosition(String line) {
        String[] words = line.split(" ");
        Map<String, Integer> stones = new HashMap<>();
        for (int index = 0; index < POINTS.size(); index++) {
            if (words[1].charAt(index) != '.') {
                stones.put(POINTS.get(index), "bo".indexOf(words[1].charAt(index)));
            }
        }
        List<Integer> hands = List.of(Integer.parseInt(words[3]), Integer.parseInt(words[4]));
        return new Position(stones, hands, "bo".indexOf(words[2]), Integer.parseInt(words[5]));
    }

    static boolean inMill(String point, List<String> own) {
        return MILLS.stream().anyMatch(mill -> mill.contains(point) && own.containsAll(mill));
    }

    static boolean adjacent(String a, String b) {
        return MILLS.stream()
                .anyMatch(mill ->
                        mill.contains(a) && mill.contains(b) && List.of(a, b).contains(mill.get(1)));
    }

    public static void main(String[] args) {
        Position position = new Position(Map.of(), List.of(10, 10), 0, 0);
        int me = -1;
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String line = input.nextLine().strip();
            if (line.startsWith("END") || line.startsWith("Draw")) {
                return;
            }
            if (line.equals("blue") || line.equals("orange")) {
                me = line.equals("blue") ? 0 : 1;
            } else if (line.startsWith("position ")) {
                position = readPosition(line);
            } else {
                for (String move : line.replace("opening ", "").split(",")) {
                    position = position.play(move);
                }
            }
            List<String> moves = position.turn() == me ? position.legalMoves() : List.of();
            if (!moves.isEmpty()) {
                String move = chooseMove(position, moves);
                // Only moves go to stdout. To debug, use System.err.
                System.out.println(move);
                System.out.flush();
                position = position.play(move);
            }
        }
    }
}
