package dev.parlor.course.internal.download;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a flat list of paths, as an archive has, into folders. */
final class EntryPaths {
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|(\\.\\.|[A-Za-z]:)(/.*)?");

    private EntryPaths() {}

    /** The top level of these items. Each folder sorts out its own paths when it is asked, however deep they go. */
    static List<Item> nest(List<Item> items) {
        List<Item> top = new ArrayList<>();
        Map<String, List<Item.Listing>> folders = new TreeMap<>();
        for (Item item : items) {
            String path = tidy(item.name());
            int slash = path.indexOf('/');
            if (path.isEmpty()) {
                continue;
            }
            if (ESCAPING.matcher(path).matches()) {
                top.add(new Item.Escaping(path));
            } else if (slash > 0) {
                Item inner = item.named(path.substring(slash + 1));
                partsOf(folders, path.substring(0, slash)).add(() -> List.of(inner));
            } else if (item instanceof Item.Folder folder) {
                partsOf(folders, path).add(folder.listing());
            } else {
                top.add(item.named(path));
            }
        }
        folders.forEach((name, parts) -> top.add(new Item.Folder(name, () -> join(parts))));
        top.sort(Comparator.comparing(Item::name));
        return top;
    }

    /** Windows writes backslashes, macOS writes an accent apart from its letter, and tar writes "./". */
    static String tidy(String path) {
        String slashed = Normalizer.normalize(path, Normalizer.Form.NFC).replace('\\', '/');
        String relative = Stream.of(slashed.split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .collect(Collectors.joining("/"));
        return slashed.startsWith("/") && !relative.isEmpty() ? "/" + relative : relative;
    }

    /** The folders that lead to a file: "a" and "a/b" for "a/b/c". */
    static List<String> parentsOf(String path) {
        List<String> parents = new ArrayList<>();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            parents.add(path.substring(0, slash));
        }
        return parents;
    }

    private static List<Item.Listing> partsOf(Map<String, List<Item.Listing>> folders, String name) {
        return folders.computeIfAbsent(name, absent -> new ArrayList<>());
    }

    private static List<Item> join(List<Item.Listing> parts) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Item.Listing part : parts) {
            items.addAll(part.list());
        }
        return items;
    }
}
