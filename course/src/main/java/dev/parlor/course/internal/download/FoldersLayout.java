package dev.parlor.course.internal.download;

import dev.parlor.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A folder, an archive or a program's file for each team, which takes its name. */
final class FoldersLayout {
    private static final Pattern OF_ONE_PROJECT =
            Pattern.compile("(?i)src|run\\.txt|pom\\.xml|makefile|package\\.json");
    private static final Pattern OF_A_CLASS = Pattern.compile("(?i).*submissions.*");

    private FoldersLayout() {}

    /** Whether the only folder of a download holds the class, rather than being its only team. */
    static boolean holdsClass(String folder, List<Item> contents, String downloadName) {
        if (looksLikeOneProject(contents)) {
            return false;
        }
        List<Item> teams = contents.stream().filter(FoldersLayout::isTeam).toList();
        boolean hasLooseCode = teams.stream().anyMatch(item -> item instanceof Item.File && !Archive.isArchive(item));
        return OF_A_CLASS.matcher(folder).matches()
                || (teams.size() > 1 && (!hasLooseCode || folder.equalsIgnoreCase(downloadName)));
    }

    static List<HandIn> read(List<Item> items, Consumer<String> notes) {
        Map<String, List<Item>> byName = new TreeMap<>();
        items.stream().filter(FoldersLayout::isTeam).forEach(item -> byName.put(nameOf(item), new ArrayList<>()));
        for (Item item : items) {
            List<Item> team = byName.get(nameOf(item));
            if (team != null && !(item instanceof Item.Escaping)) {
                team.add(item);
            } else {
                notes.accept("skipped " + Text.quote(item.name()) + ": "
                        + (item instanceof Item.Special
                                ? "links are not followed"
                                : "it is not a team's folder, archive or program"));
            }
        }
        if (looksLikeOneProject(items)) {
            notes.accept("this looks like one team's project, but each folder and program in it is taken as a team");
        } else if (items.size() == 1 && Archive.isArchive(items.get(0))) {
            notes.accept(Text.quote(items.get(0).name())
                    + " is taken as one team; if it holds the class, give its own path");
        }
        List<HandIn> teams = new ArrayList<>();
        byName.forEach((name, own) -> teams.add(HandIn.of(name, own)));
        return teams;
    }

    private static boolean looksLikeOneProject(List<Item> items) {
        return items.stream().map(Item::name).anyMatch(OF_ONE_PROJECT.asMatchPredicate());
    }

    static boolean isTeam(Item item) {
        if (Clutter.isClutter(item) || item.name().startsWith(".")) {
            return false;
        }
        return item instanceof Item.Folder
                || Archive.isArchive(item)
                || (item instanceof Item.File file
                        && (KeptFile.isProgramName(file.name())
                                || (file.isExecutable() && !file.name().contains("."))));
    }

    private static String nameOf(Item item) {
        return item instanceof Item.Folder ? item.name() : Archive.stemOf(item.name());
    }
}
