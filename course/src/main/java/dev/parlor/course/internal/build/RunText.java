package dev.parlor.course.internal.build;

import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts a run.txt into what may be commands. It is written by hand, so nothing in it is taken for granted. */
final class RunText {
    private static final int MOST_LINES = 200;
    private static final int LONGEST_LINE = 1000;
    private static final Pattern WORD =
            Pattern.compile("\"([^\"]*+)\"|'([^']*+)'(?!\\w)|&&|[;|]|(?:[^\\s;|]|;(?=\\S))++");
    private static final Pattern REFEREE = Pattern.compile("(?i).*referee(\\.py|\\.exe)?|(.*/)?parlor");
    private static final Pattern PLAYER_FLAG = Pattern.compile("-p\\d?|--player\\d?");

    private RunText() {}

    /** The topmost file that is named so, even if Windows has hidden or doubled its extension. */
    static Optional<String> in(Tree tree) {
        return tree.named("run(\\.txt)+").stream().findFirst();
    }

    /** The phrases of the text, in order, each as its words. */
    static List<List<String>> phrases(String text) {
        return text.lines()
                .limit(MOST_LINES)
                .filter(line -> line.length() <= LONGEST_LINE)
                .map(line -> Text.tidy(line.replaceAll("[“”„«»]", "\"")
                        .replaceAll("[‘’]", "'")
                        .replaceAll("[`：]|\\*\\*", " ")
                        .replaceAll("(?<= )[–—]", "-")
                        .replaceAll("\\\\+", "/")
                        .replaceAll("(--player\\d?)=", "$1 ")
                        .replaceAll("(?i)[:=](?=python|java|node|\\./|\")", ": ")))
                .flatMap(line -> phrasesOfLine(line).stream())
                .toList();
    }

    private static List<List<String>> phrasesOfLine(String line) {
        List<List<String>> phrases = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (MatchResult found : WORD.matcher(line + " ;").results().toList()) {
            String word =
                    found.group(1) != null ? found.group(1) : found.group(2) != null ? found.group(2) : found.group();
            if (found.group().matches("&&|[;|]")) {
                phrases.addAll(unwrap(words));
                words = new ArrayList<>();
            } else {
                words.add(word);
            }
        }
        return phrases;
    }

    /** A command may stand in quotes within a sentence, or within the referee's own command line. */
    private static List<List<String>> unwrap(List<String> words) {
        boolean isReferees = words.stream().anyMatch(PLAYER_FLAG.asMatchPredicate())
                && words.stream().anyMatch(REFEREE.asMatchPredicate());
        List<List<String>> inner = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (word.contains(" ") && WrittenCommand.beginsLikeOne(word)) {
                inner.addAll(phrasesOfLine(word));
            } else if (isReferees
                    && at > 0
                    && PLAYER_FLAG.matcher(words.get(at - 1)).matches()) {
                inner.add(words.stream()
                        .skip(at)
                        .takeWhile(next -> !next.startsWith("-"))
                        .toList());
            }
        }
        return inner.isEmpty() && !isReferees && !words.isEmpty() ? List.of(words) : inner;
    }
}
