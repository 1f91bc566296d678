package dev.parlor.tournament.internal.definition;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.SystemLocale;
import dev.parlor.internal.Text;
import dev.parlor.runner.internal.PlayerSpec;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values of {@code ${VAR}} in a tournament file.
 *
 * @param withheld the variables that hold secrets: no file may use them, and no program is given them
 */
public record Variables(Map<String, String> values, Set<String> withheld) {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]*)}");
    private static final Pattern REFERENCE_OR_QUOTE = Pattern.compile(REFERENCE.pattern() + "|\\\\.|['\"]");

    /** These values, and the given ones where these are silent. */
    public Variables over(Map<String, String> fallback) {
        Map<String, String> merged = new HashMap<>(fallback);
        merged.putAll(values);
        return new Variables(merged, withheld);
    }

    /** An agent of a tournament file as this machine would run it: its variables filled in, and its folder absolute. */
    public PlayerSpec resolve(PlayerSpec agent, Path base) {
        PlayerSpec filled = PlayerSpec.of(agent.name(), fillCommand(agent.command()));
        try {
            return new PlayerSpec(
                    agent.name(),
                    filled.kind(),
                    filled.command(),
                    base.resolve(fill(agent.folder()))
                            .toAbsolutePath()
                            .normalize()
                            .toString(),
                    agent.files().renamed(this::fillStart),
                    agent.timeout());
        } catch (InvalidPathException e) {
            throw SystemLocale.refusalOf(e);
        }
    }

    /** Undoes {@link #generalise}. Anything else that looks like a variable is part of a file's name. */
    private String fillStart(String file) {
        Matcher start = REFERENCE.matcher(file);
        return start.lookingAt() && values.containsKey(start.group(1))
                ? fill(start.group()).replaceFirst("/$", "") + file.substring(start.end())
                : file;
    }

    String fill(String text) {
        return REFERENCE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(valueOf(found.group(1))));
    }

    /**
     * As {@link #fill}, but a value that is a file or a folder stays one word, whatever spaces or quotes its name has.
     * Any other value may be several words, such as {@code python3 -u}.
     */
    String fillCommand(String command) {
        StringBuilder filled = new StringBuilder();
        Matcher found = REFERENCE_OR_QUOTE.matcher(command);
        String openQuote = "";
        while (found.find()) {
            String text = found.group();
            if (found.group(1) != null) {
                String value = valueOf(found.group(1));
                boolean isOneWord = !openQuote.isEmpty() || (new File(value).exists() && value.matches(".*[\\s'\"].*"));
                text = isOneWord ? openQuote + CommandWords.quote(value) + openQuote : value;
            } else if (text.length() == 1 && (openQuote.isEmpty() || openQuote.equals(text))) {
                openQuote = openQuote.isEmpty() ? text : "";
            }
            found.appendReplacement(filled, Matcher.quoteReplacement(text));
        }
        return found.appendTail(filled).toString();
    }

    /** The variables that a text uses, with their values. */
    Map<String, String> usedIn(String text) {
        Map<String, String> used = new TreeMap<>();
        REFERENCE.matcher(text).results().forEach(found -> used.put(found.group(1), valueOf(found.group(1))));
        return used;
    }

    /** A file's path with the variable that it starts with put back, so that it holds on other machines too. */
    static String generalise(String file, Map<String, String> used) {
        return used.entrySet().stream()
                .filter(variable -> file.equals(variable.getValue())
                        || file.startsWith(variable.getValue().replaceFirst("/$", "") + "/"))
                .findFirst()
                .map(variable -> "${" + variable.getKey() + "}"
                        + file.substring(
                                variable.getValue().replaceFirst("/$", "").length()))
                .orElse(file);
    }

    private String valueOf(String name) {
        if (withheld.contains(name)) {
            throw new BadInputException(
                    "the variable " + Text.escape(name) + " gives access to the database, so no program may have it");
        }
        String value = values.get(name);
        if (value == null) {
            throw new BadInputException("the variable " + Text.escape(name) + " is not set");
        }
        return value;
    }
}
