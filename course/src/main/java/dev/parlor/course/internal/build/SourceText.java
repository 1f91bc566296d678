package dev.parlor.course.internal.build;

import java.util.regex.Pattern;

/** Makes source in Java, C or C++ safe to search for keywords. */
final class SourceText {
    private static final Pattern COMMENT_OR_LITERAL = Pattern.compile(
            "//[^\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\".*?(?:\"\"\"|\\z)|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]|\\\\.)'",
            Pattern.DOTALL);

    private SourceText() {}

    static String withoutCommentsAndLiterals(String source) {
        return COMMENT_OR_LITERAL.matcher(source).replaceAll(" ");
    }

    /** What stands outside all braces. */
    static String topLevel(String code) {
        StringBuilder top = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            char next = code.charAt(at);
            depth += next == '{' ? 1 : 0;
            top.append(depth == 0 ? next : ' ');
            depth -= next == '}' && depth > 0 ? 1 : 0;
        }
        return top.toString();
    }
}
