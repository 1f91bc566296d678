package dev.parlor.course.internal.download;

import java.util.List;
import java.util.regex.Pattern;

/** What teams hand in that no program needs. */
final class Clutter {
    /** The system made these behind the student's back, so leaving them out is not worth a remark. */
    private static final Pattern LITTER = Pattern.compile("(?is)__MACOSX|\\.DS_Store|\\._.*|Thumbs\\.db|desktop\\.ini");

    private static final Pattern FOLDER = Pattern.compile("\\.(git|hg|svn)"
            + "|__pycache__|\\.\\w+_cache|\\.ipynb_checkpoints|\\.?venv|site-packages|node_modules"
            + "|\\.(idea|vscode|vs|settings|metadata|gradle|history)|cmake-build-.*|.*\\.dSYM");

    private static final Pattern FILE = Pattern.compile("(?is)\\.git|.*~|.*\\.(swp|iml)"
            + "|.*\\.(pdf|docx?|odt|rtf|pages|pptx?|odp)|.*\\.(mp4|m4v|mov|mkv|avi|webm|wmv)");

    private Clutter() {}

    static boolean isLitter(Item item) {
        return LITTER.matcher(item.name()).matches();
    }

    /** Whether its name alone gives it away. */
    static boolean isClutter(Item item) {
        boolean mayBeFolder = !(item instanceof Item.File);
        boolean mayBeFile = !(item instanceof Item.Folder);
        return (mayBeFolder && FOLDER.matcher(item.name()).matches())
                || (mayBeFile && FILE.matcher(item.name()).matches());
    }

    /** Whether the file at this path, or a folder on the way to it, is clutter by its name. */
    static boolean coversPath(String path) {
        List<String> names = List.of(path.split("/", -1));
        return FILE.matcher(names.get(names.size() - 1)).matches()
                || names.subList(0, names.size() - 1).stream().anyMatch(FOLDER.asMatchPredicate());
    }

    /** A virtual environment can have any name, and a folder called env is often the team's own code. */
    static boolean isEnvironment(List<Item> contents) {
        return contents.stream()
                .map(Item::name)
                .anyMatch(name -> name.equals("pyvenv.cfg") || name.equals("conda-meta"));
    }

    /** What {@code python -m venv .} puts beside the team's own files. */
    static boolean isPartOfEnvironment(Item item) {
        return item.name().matches("(?i)pyvenv\\.cfg|conda-meta|bin|scripts|lib|lib64|include|share|etc");
    }
}
