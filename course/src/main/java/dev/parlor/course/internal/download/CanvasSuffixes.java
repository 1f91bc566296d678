package dev.parlor.course.internal.download;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** When a student uploads a name again, Canvas makes it player-1.py, then player-2.py, and from the eighth time a UUID. */
final class CanvasSuffixes {
    private static final Pattern SUFFIXED = Pattern.compile(
            "(?s)(.+?)-(?:[1-9]\\d?|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})((?:\\.[A-Za-z]\\w*+|\\.7z){0,4})");
    private static final Pattern INSTRUCTIONS = Pattern.compile("(?i)(run|makefile|readme).*");

    private CanvasSuffixes() {}

    static String without(String name) {
        Matcher suffixed = SUFFIXED.matcher(name);
        if (!suffixed.matches()) {
            return name;
        }
        String plain = suffixed.group(1) + suffixed.group(2);
        // No Java class has a hyphen, so an earlier suffix that the student kept must go too.
        return plain.endsWith(".java") ? without(plain) : plain;
    }

    /** Renames the files at the top, but for those whose suffix seems to be the student's own. */
    static List<KeptFile> undo(List<KeptFile> files, Remarks remarks) {
        Set<String> taken = new HashSet<>();
        Map<String, Integer> claims = new HashMap<>();
        for (KeptFile file : files) {
            taken.add(file.path());
            taken.addAll(EntryPaths.parentsOf(file.path()));
            claims.merge(without(file.path()), 1, Integer::sum);
        }
        Set<String> mentioned = wordsOf(files, taken);
        List<KeptFile> renamed = new ArrayList<>();
        // Short names first: p-1.py becomes p.py, and so makes room for p-1-1.py.
        for (KeptFile file : files.stream()
                .sorted(Comparator.comparingInt(each -> each.path().length()))
                .toList()) {
            String name = file.path();
            String plain = without(name);
            boolean isOwnName = name.contains("/")
                    || claims.getOrDefault(plain, 0) > 1
                    || (mentioned.contains(KeptFile.asText(name))
                            && !claims.containsKey(name)
                            && !name.endsWith(".java"));
            if (isOwnName || !taken.add(plain)) {
                renamed.add(file);
            } else {
                taken.remove(name);
                remarks.add("renamed " + name + " to " + plain);
                renamed.add(file.at(plain));
            }
        }
        return renamed;
    }

    /** Those of the names that the code or its instructions use. A file that names itself does so in a comment. */
    private static Set<String> wordsOf(List<KeptFile> files, Set<String> names) {
        Set<String> wanted = names.stream().map(KeptFile::asText).collect(Collectors.toSet());
        Pattern word = Pattern.compile("[\\w.\\x80-\\xff-]++");
        return files.stream()
                .filter(file ->
                        file.isSource() || INSTRUCTIONS.matcher(file.path()).matches())
                .flatMap(file -> word.matcher(file.text())
                        .results()
                        .map(MatchResult::group)
                        .filter(found -> wanted.contains(found) && !found.equals(KeptFile.asText(file.path()))))
                .collect(Collectors.toSet());
    }
}
