import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Stream;

/** A tic-tac-toe player. To make it stronger, improve chooseMove. */
public class Player {
    static final List<String> SQUARES = List.of("a1 a2 a3 b1 b2 b3 c1 c2 c3".split(" "));
    static final String[] LINES = "a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 b2 c3,a3 b2 c1".split(",");
    static final Random RANDOM = new Random();

    /** Picks one of the free squares, such as "b2". */
    static String chooseMove(List<String> mine, List<String> theirs, List<String> free) {
        return free.stream()
                .filter(square ->
                        hasLine(Stream.concat(mine.stream(), Stream.of(square)).toList()))
                .findFirst()
                .orElse(free.get(RANDOM.nextInt(free.size())));
    }

    static boolean hasLine(List<String> squares) {
        return Stream.of(LINES).anyMatch(line -> squares.containsAll(List.of(line.split(" "))));
    }

    public static void main(String[] args) {
        // The squares of side 0 (blue, X) and of side 1 (orange, O).
        List<List<String>> marks = List.of(new ArrayList<>(), new ArrayList<>());
        int turn = 0;
        int me = -1;
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String line = input.nextLine().strip();
            if (line.startsWith("END") || line.startsWith("Draw")) {
                return;
            }
            if (line.equals("blue") || line.equals("orange")) {
                me = line.equals("blue") ? 0 : 1;
            } else if (line.startsWith("position ")) {
                String[] words = line.split(" "); // position BOARD TURN
                for (int index = 0; index < SQUARES.size(); index++) {
                    if (words[1].charAt(index) != '.') {
                        marks.get("bo".indexOf(words[1].charAt(index))).add(SQUARES.get(index));
                    }
                }
                turn = "bo".indexOf(words[2]);
            } else {
                for (String move : line.replace("opening ", "").split(",")) {
                    marks.get(turn).add(move);
                    turn = 1 - turn;
                }
            }
            List<String> free = new ArrayList<>(SQUARES);
            marks.forEach(free::removeAll);
            if (turn == me && !free.isEmpty() && !hasLine(marks.get(1 - me))) {
                String move = chooseMove(marks.get(me), marks.get(1 - me), free);
                // Only moves go to stdout. To debug, use System.err.
                System.out.println(move);
                System.out.flush();
                marks.get(me).add(move);
                turn = 1 - me;
            }
        }
    }
}
