package dev.parlor.course.internal.download;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes away the folders that hold everything, unless the code needs them. */
final class Wrappers {
    private static final Pattern JAVA_PACKAGE =
            Pattern.compile("(?m)(?:^|\\xbf|\\*/)[ \\t]*+package\\s++([^\\s;]{1,512}+)\\s*+;");
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^[ \\t]*+from[ \\t]++(\\.++)");

    private Wrappers() {}

    static List<KeptFile> strip(List<KeptFile> files, Remarks remarks) {
        List<KeptFile> rest = files;
        StringBuilder stripped = new StringBuilder();
        while (!rest.isEmpty()) {
            String first = rest.get(0).path();
            String prefix = first.substring(0, first.indexOf('/') + 1);
            if (prefix.isEmpty()
                    || !rest.stream().allMatch(file -> file.path().startsWith(prefix))
                    || rest.stream().anyMatch(Wrappers::isAtItsJavaPackage)
                    || isPythonPackage(prefix.substring(0, prefix.length() - 1), rest)) {
                break;
            }
            rest = rest.stream()
                    .map(file -> file.at(file.path().substring(prefix.length())))
                    .toList();
            stripped.append(prefix);
        }
        if (!stripped.isEmpty()) {
            remarks.add("took the files out of " + stripped);
        }
        return rest;
    }

    private static boolean isAtItsJavaPackage(KeptFile file) {
        String path = KeptFile.asText(file.path());
        if (path.endsWith(".class")) {
            // A class file holds its own full name, after that name's length.
            String name = path.substring(0, path.length() - ".class".length());
            return file.text().contains((char) (name.length() & 0xff) + name);
        }
        if (!path.endsWith(".java")) {
            return false;
        }
        Matcher declared = JAVA_PACKAGE.matcher(file.text());
        return declared.find() && declared.group(1).replace('.', '/').equals(path.substring(0, path.lastIndexOf('/')));
    }

    /** An __init__.py proves nothing, since editors add one. Only an import does. */
    private static boolean isPythonPackage(String folder, List<KeptFile> files) {
        // In game/, "import game" may mean game/game.py or game/game/ instead.
        String inner = folder + "/" + folder;
        boolean hasInnerPackage = files.stream().anyMatch(file -> file.path().startsWith(inner + "/"));
        boolean hasInnerModule = files.stream().anyMatch(file -> file.path().equals(inner + ".py"));
        Pattern absolute = Pattern.compile("(?m)^[ \\t]*+(from|import)[ \\t]++" + Pattern.quote(KeptFile.asText(folder))
                + (hasInnerModule ? "\\." : "(?!\\w)"));
        for (KeptFile file : files) {
            if (!file.path().endsWith(".py")) {
                continue;
            }
            String text = file.text();
            int depth = EntryPaths.parentsOf(file.path()).size();
            if ((!hasInnerPackage && absolute.matcher(text).find())
                    || RELATIVE_IMPORT
                            .matcher(text)
                            .results()
                            .anyMatch(dots -> dots.group(1).length() == depth)) {
                return true;
            }
        }
        return false;
    }
}
