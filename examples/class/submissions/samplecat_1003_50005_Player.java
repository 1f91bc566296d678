import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

/** Team Cat closes a mill if it can, blocks one if it must, and otherwise places a stone. */
public class Player {
    static final List<String> LINES =
            List.of(("a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1,"
                            + "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7")
                    .split(","));

    // A side's list has a point for each stone on the board, and its hand's name for each stone in hand.
    final List<String> blue = new ArrayList<>(Collections.nCopies(10, "h1"));
    final List<String> orange = new ArrayList<>(Collections.nCopies(10, "h2"));

    record Choice(String move, int urgency) {}

    public static void main(String[] args) {
        Player player = new Player();
        boolean isBlue = false;
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String line = input.nextLine();
            if (line.startsWith("END")) {
                return;
            } else if (line.equals("blue") || line.equals("orange")) {
                isBlue = line.equals("blue");
            } else {
                List.of(line.replace("opening ", "").split(",")).forEach(player::play);
            }
            if (!line.equals("orange") && !line.startsWith("opening")) {
                player.answer(isBlue ? player.blue : player.orange, isBlue ? player.orange : player.blue);
            }
        }
    }

    void answer(List<String> mine, List<String> theirs) {
        List<Choice> choices = new ArrayList<>();
        for (String from : mine) {
            for (String to : String.join(" ", LINES).split(" ")) {
                boolean isPlaced = from.startsWith("h");
                if (!mine.contains(to)
                        && !theirs.contains(to)
                        && (isPlaced || mine.size() == 3 || adjacent(from, to))) {
                    boolean closes = completes(to, mine, from);
                    int urgency = (closes ? 4 : 0) + (completes(to, theirs, "") ? 2 : 0) + (isPlaced ? 1 : 0);
                    choices.add(new Choice(from + " " + to + " " + (closes ? victim(theirs) : "r0"), urgency));
                }
            }
        }
        Collections.shuffle(choices);
        choices.stream().max(Comparator.comparingInt(Choice::urgency)).ifPresent(choice -> {
            System.out.println(choice.move());
            play(choice.move());
        });
    }

    void play(String move) {
        String[] points = move.split(" ");
        List<String> mover = blue.contains(points[0]) ? blue : orange;
        mover.set(mover.indexOf(points[0]), points[1]);
        (mover == blue ? orange : blue).remove(points[2]);
    }

    /** A stone that is in no mill, if there is one. */
    static String victim(List<String> theirs) {
        return theirs.stream()
                .filter(point -> !point.startsWith("h"))
                .min(Comparator.comparing(point -> completes(point, theirs, "")))
                .orElse("r0");
    }

    /** Whether a side holds the rest of a line through the point, without the stone that is leaving. */
    static boolean completes(String point, List<String> side, String leaving) {
        return LINES.stream()
                .filter(line -> line.contains(point) && (leaving.isEmpty() || !line.contains(leaving)))
                .anyMatch(line ->
                        side.containsAll(List.of(line.replace(point, "").strip().split(" +"))));
    }

    static boolean adjacent(String a, String b) {
        return LINES.stream().anyMatch(line -> line.contains(a + " " + b) || line.contains(b + " " + a));
    }
}
