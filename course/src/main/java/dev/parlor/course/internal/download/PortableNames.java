package dev.parlor.course.internal.download;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes names that Linux, macOS and Windows all take, so that a course's folder can move between them. */
final class PortableNames {
    private static final Pattern FORBIDDEN = Pattern.compile(
            "[<>:\"/\\\\|?*\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069\\ufeff\\ufffd-\\uffff]|[. ]\\z");
    private static final Pattern DEVICE = Pattern.compile("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?= *(\\.|\\z))");

    private PortableNames() {}

    /** Names such as aux.py stay, though Windows dislikes them, because a program may import them. */
    static String ofFile(String name) {
        return name.isEmpty() ? "_" : FORBIDDEN.matcher(name).replaceAll("_");
    }

    static String ofTeam(String name) {
        return DEVICE.matcher(ofFile(name)).replaceFirst("$1_");
    }

    /** The same for all names that a file system which ignores case takes for one. */
    static String folded(String name) {
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
