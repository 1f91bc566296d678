package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.internal.Sha256;
import dev.parlor.internal.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives each team of a download a name that is safe and unique, and that does not depend on their order. */
final class TeamNames {
    /** At three bytes for a character, a file name still has room for a mark and an ending. */
    private static final int LONGEST = 60;

    private static final Pattern PLAIN_ID = Pattern.compile("[A-Za-z0-9]{1,16}");

    private TeamNames() {}

    /** A person's name as one word of a command line. */
    static String hyphenated(String name) {
        return String.join(
                "-",
                Text.tidy(name.replaceAll("['’]", "").replaceAll("[^\\p{L}\\p{M}\\p{N}]", " "))
                        .split(" ", -1));
    }

    /** The names, in the order of the teams. */
    static List<String> of(List<HandIn> teams) {
        List<String> labels = teams.stream().map(TeamNames::safeLabel).toList();
        Map<String, Integer> uses = new HashMap<>();
        labels.forEach(label -> uses.merge(PortableNames.folded(label), 1, Integer::sum));
        Set<String> taken = new HashSet<>(uses.keySet());
        List<String> names = new ArrayList<>();
        for (int index = 0; index < teams.size(); index++) {
            String name = labels.get(index);
            if (uses.getOrDefault(PortableNames.folded(name), 0) > 1) {
                String marked = name + "-" + markOf(teams.get(index));
                name = marked;
                for (int number = 2; !taken.add(PortableNames.folded(name)); number++) {
                    name = shortened(marked) + "-" + number;
                }
            }
            names.add(name);
        }
        return names;
    }

    private static String safeLabel(HandIn team) {
        // In front, a dot hides a file, a hyphen makes an option, and @ makes a built-in player.
        String label = Text.tidy(Normalizer.normalize(team.label(), Normalizer.Form.NFC))
                .replaceFirst("^[.@ -]+", "");
        if (label.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return "team-" + markOf(team);
        }
        return shortened(PortableNames.ofTeam(label));
    }

    private static String shortened(String name) {
        if (name.length() <= LONGEST) {
            return name;
        }
        int end = LONGEST - 7;
        return name.substring(0, Character.isLowSurrogate(name.charAt(end)) ? end - 1 : end) + "-" + digestOf(name);
    }

    private static String markOf(HandIn team) {
        return PLAIN_ID.matcher(team.identity()).matches()
                ? team.identity()
                : digestOf(team.label() + "\n" + team.identity());
    }

    private static String digestOf(String text) {
        return Sha256.hex(text.getBytes(UTF_8)).substring(0, 6);
    }
}
