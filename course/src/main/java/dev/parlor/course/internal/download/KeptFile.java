package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Pattern;

/** A file that a team keeps. The limits are small enough for all of them to wait in memory until their paths are settled. */
final class KeptFile {
    private static final Pattern SOURCE =
            Pattern.compile("(?is).*\\.(py|java|kt|c|cc|cpp|cxx|h|hpp|[cm]?js|ts|sh|rb|go|rs)");
    private static final Pattern BUILT = Pattern.compile("(?is).*\\.(jar|class|pyz|exe)");

    private final String path;
    private final byte[] bytes;
    private final boolean isExecutable;

    KeptFile(String path, byte[] bytes, boolean isExecutable) {
        this.path = path;
        this.bytes = bytes;
        this.isExecutable = isExecutable;
    }

    static boolean isProgramName(String name) {
        return SOURCE.matcher(name).matches() || BUILT.matcher(name).matches();
    }

    String path() {
        return path;
    }

    byte[] bytes() {
        return bytes;
    }

    KeptFile at(String newPath) {
        return new KeptFile(newPath, bytes, isExecutable);
    }

    /** Zips from Windows, and uploads through a browser, lose the executable bit. */
    boolean isExecutable() {
        return isExecutable || runsAsItIs();
    }

    boolean isSource() {
        return SOURCE.matcher(path).matches();
    }

    boolean isProgram() {
        return isProgramName(path) || runsAsItIs();
    }

    boolean hasSameBytes(KeptFile other) {
        return Arrays.equals(bytes, other.bytes);
    }

    /** One character for each byte, which is enough to search any encoding that extends ASCII. */
    String text() {
        return new String(bytes, ISO_8859_1);
    }

    /** Words as {@link #text} shows them if the file is UTF-8. */
    static String asText(String words) {
        return new String(words.getBytes(UTF_8), ISO_8859_1);
    }

    private boolean runsAsItIs() {
        String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
        return start.startsWith("#!") || start.equals("\177ELF");
    }
}
