package dev.parlor.course.internal.build;

import java.io.File;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Guesses which of several programs is the team's player. It only sets the order: a trial decides. */
final class PlayerGuess {
    private static final Pattern TEST = Pattern.compile(
            "(^|[/_.-])((?i:tests?|testing|tester|conftest|spec)([/_.\\d-]|$)|Test[A-Z])|[a-z\\d]Test(s|er)?([./]|$)");
    private static final Pattern PLAYER = Pattern.compile("(?i)player|bot|agent|main|(?<![a-z])ai(?![a-z])");
    private static final Pattern STRONG = Pattern.compile("(?i)final|best|minimax|alpha.?beta");
    private static final Pattern SIDELINE = Pattern.compile("(?i)random|dummy|human|manual|opponent|baseline|referee"
            + "|starter|sample|example|template|backup|copy|(?<![a-z])old|train|bench|debug|gui(?![a-z])|setup|util");
    private static final Pattern READS_INPUT = Pattern.compile(
            "stdin|STDIN|\\binput\\(|System\\.in\\b|java/util/Scanner|InputStreamReader|\\bcin\\b|scanf|getchar|readline");

    private PlayerGuess() {}

    static boolean isTest(String name) {
        return TEST.matcher(name).find();
    }

    /** Whether a command runs what is named like a sparring partner, an old copy or a tool. */
    static boolean isSideline(List<String> command) {
        return command.stream()
                .filter(word -> !word.startsWith("-") && !word.contains(File.pathSeparator))
                .map(Tree::lastName)
                .anyMatch(SIDELINE.asPredicate());
    }

    static boolean readsInput(String text) {
        return READS_INPUT.matcher(text).find();
    }

    /** Higher for a likelier player. */
    static int of(String name, String text) {
        return (readsInput(text) ? 20 : 0)
                + (PLAYER.matcher(Tree.stem(name)).find() ? 15 : 0)
                + (STRONG.matcher(name).find() ? 4 : 0)
                - (SIDELINE.matcher(name).find() ? 50 : 0)
                - (isTest(name) ? 100 : 0)
                - Tree.depth(name);
    }

    /** The files, the likeliest first. Tests are left out, unless there is nothing else. */
    static List<String> ranked(Tree tree, List<String> names) {
        boolean areAllTests = names.stream().allMatch(PlayerGuess::isTest);
        Map<String, Integer> scores = new HashMap<>();
        names.forEach(name -> scores.put(name, of(name, tree.text(name))));
        return names.stream()
                .filter(name -> areAllTests || !isTest(name))
                .sorted(Comparator.comparingInt(name -> -scores.getOrDefault(name, 0)))
                .toList();
    }
}
