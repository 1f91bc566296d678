import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

/** A player of the trick game. To make it stronger, improve chooseCard. */
public class Player {
    static final Comparator<String> BY_RANK = Comparator.comparing(card -> "23456789TJQKA".indexOf(card.charAt(0)));

    /**
     * Picks one of the legal cards. A card is its rank and then its suit, such as "TD".
     *
     * @param trick the cards on the table, the lead first
     * @param seen all that were played in this deal
     */
    static String chooseCard(List<String> legal, List<String> trick, List<String> hand, List<String> seen) {
        String highest = Collections.max(legal, BY_RANK);
        char suit = (trick.isEmpty() ? highest : trick.get(0)).charAt(1);
        boolean wins = highest.charAt(1) == suit
                && trick.stream().noneMatch(card -> card.charAt(1) == suit && BY_RANK.compare(card, highest) > 0);
        return wins ? highest : Collections.min(legal, BY_RANK);
    }

    public static void main(String[] args) {
        List<String> hand = new ArrayList<>();
        List<String> seen = new ArrayList<>();
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            List<String> words = new ArrayList<>(List.of(input.nextLine().split(" ")));
            String kind = words.remove(0);
            if (kind.equals("hand")) {
                hand = words;
                seen.clear();
            } else if (kind.equals("played")) {
                seen.add(words.get(1));
            } else if (kind.equals("turn")) {
                String card = chooseCard(words, seen.subList(seen.size() / 4 * 4, seen.size()), hand, seen);
                // Only cards go to stdout. To debug, use System.err.
                System.out.println(card);
                System.out.flush();
                hand.remove(card);
                seen.add(card);
            } else if (kind.equals("END:")) {
                return;
            }
        }
    }
}
