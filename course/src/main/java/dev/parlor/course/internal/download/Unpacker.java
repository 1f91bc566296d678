package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Gathers the files of one team: it passes over clutter, and opens the archives that it meets. */
final class Unpacker {
    private final Path scratch;
    private final Remarks remarks;
    private final ArchiveLimits limits = ArchiveLimits.forTeam();
    private final List<String> unreadableArchives = new ArrayList<>();

    Unpacker(Path scratch, Remarks remarks) {
        this.scratch = scratch;
        this.remarks = remarks;
    }

    /**
     * Where a folder is.
     *
     * @param prefix its path for messages, through any archives, with a slash at the end
     * @param nesting the number of archives around it
     */
    private record Place(String prefix, int nesting) {
        Place inside(String name, int moreArchives) {
            return new Place(prefix + name + "/", nesting + moreArchives);
        }
    }

    /** The files to write, or else a {@link BadInputException}. */
    List<KeptFile> gather(Item.Folder root, boolean hasCanvasSuffixes) {
        Place top = new Place("", 0);
        List<KeptFile> files = gather(list(root, "."), top, hasCanvasSuffixes);
        // A bad archive beside a program is most likely a spare copy. Alone, it was the program.
        if (!unreadableArchives.isEmpty() && files.stream().noneMatch(KeptFile::isProgram)) {
            throw new BadInputException(unreadableArchives.get(0));
        }
        if (files.isEmpty()) {
            String why = String.join("; ", remarks.list());
            throw new BadInputException(
                    why.isEmpty() ? "no file was handed in" : "no file of a program was handed in: " + why);
        }
        return Wrappers.strip(Clashes.settle(files, remarks), remarks);
    }

    private List<KeptFile> gather(List<Item> items, Place place, boolean hasCanvasSuffixes) {
        List<KeptFile> files = new ArrayList<>();
        List<Item.File> archives = new ArrayList<>();
        boolean isInEnvironment = Clutter.isEnvironment(items);
        for (Item item : items) {
            String path = place.prefix() + item.name();
            if (item instanceof Item.Escaping) {
                throw new BadInputException(Text.quote(path) + " would land outside the team's folder: a path may not"
                        + " be absolute, or hold \"..\"");
            }
            if (Clutter.isLitter(item)) {
                continue;
            }
            if (Clutter.isClutter(item) || (isInEnvironment && Clutter.isPartOfEnvironment(item))) {
                remarks.add("left out " + path + (item instanceof Item.Folder ? "/" : ""));
            } else if (item instanceof Item.Folder folder) {
                files.addAll(gatherFolder(folder, place));
            } else if (!(item instanceof Item.File file)) {
                remarks.add("left out " + path + ", which is a link or a device");
            } else if (Archive.isArchive(hasCanvasSuffixes ? file.named(CanvasSuffixes.without(file.name())) : file)) {
                archives.add(hasCanvasSuffixes ? file.named(CanvasSuffixes.without(file.name())) : file);
            } else {
                files.add(keep(file, place));
            }
        }
        if (hasCanvasSuffixes) {
            files = CanvasSuffixes.undo(files, remarks);
        }
        for (Item.File archive : archives) {
            addArchive(archive, place, files);
        }
        return files;
    }

    private List<KeptFile> gatherFolder(Item.Folder folder, Place place) {
        String path = place.prefix() + folder.name();
        limits.checkPath(path);
        List<Item> items = list(folder, path);
        boolean hasOwnProgram = items.stream().map(Item::name).anyMatch(KeptFile::isProgramName);
        if (Clutter.isEnvironment(items) && !hasOwnProgram && items.stream().allMatch(Unpacker::belongsToEnvironment)) {
            remarks.add("left out " + path + "/");
            return List.of();
        }
        return under(portable(folder.name(), place), gather(items, place.inside(folder.name(), 0), false));
    }

    /** A folder of any other name may hold the team's code. */
    private static boolean belongsToEnvironment(Item item) {
        return Clutter.isPartOfEnvironment(item) || !(item instanceof Item.Folder || Archive.isArchive(item));
    }

    private List<Item> list(Item.Folder folder, String path) {
        try {
            List<Item> items = folder.items();
            limits.visit(items.size(), path);
            return items;
        } catch (IOException e) {
            throw new BadInputException(Text.quote(path) + " " + Unreadable.reasonFor(e), e);
        }
    }

    private KeptFile keep(Item.File file, Place place) {
        String path = place.prefix() + file.name();
        limits.checkPath(path);
        limits.checkRoomFor(file.size(), path);
        try (InputStream in = file.content().open()) {
            byte[] bytes = in.readNBytes(limits.bytesLeftToKeep() + 1);
            limits.keep(bytes.length, path);
            return new KeptFile(portable(file.name(), place), bytes, file.isExecutable());
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(Text.quote(path) + " " + Unreadable.reasonFor(e), e);
        }
    }

    /** Unpacks it where it lies, among {@code files}, or into a folder of its own if it would overwrite one of them. */
    private void addArchive(Item.File archive, Place place, List<KeptFile> files) {
        String path = place.prefix() + archive.name();
        limits.checkPath(path);
        limits.openArchive(place.nesting() + 1, path);
        if (isOpenedByProgram(archive, files)) {
            remarks.add("left " + path + " packed, since the program names it");
            files.add(keep(archive, place));
            return;
        }
        List<KeptFile> inside = Clashes.settle(unpack(archive, place), remarks);
        if (files.stream().noneMatch(KeptFile::isProgram) && inside.stream().anyMatch(KeptFile::isProgram)) {
            // It is the program, and what lies beside it, such as run.txt, belongs at its top.
            inside = Wrappers.strip(inside, remarks);
        }
        if (Clashes.areBetween(files, inside)) {
            String folder = Clashes.freeName(PortableNames.ofFile(Archive.stemOf(archive.name())), files);
            remarks.add("unpacked " + path + " into " + folder + "/, since it would overwrite other files");
            inside = under(folder, inside);
        }
        files.addAll(inside);
    }

    private List<KeptFile> unpack(Item.File file, Place place) {
        String path = place.prefix() + file.name();
        try (Archive archive = new Archive(path, scratch, limits)) {
            Item.Folder root;
            try {
                root = archive.open(file);
            } catch (IOException | RuntimeException e) {
                String reason = Unreadable.reasonFor(e);
                unreadableArchives.add(Text.quote(path) + " " + reason);
                remarks.add("left out " + path + ", which " + reason);
                return List.of();
            }
            return gather(list(root, path), place.inside(file.name(), 1), false);
        }
    }

    private static boolean isOpenedByProgram(Item.File archive, List<KeptFile> files) {
        String name = KeptFile.asText(archive.name());
        return files.stream()
                .filter(KeptFile::isSource)
                .map(KeptFile::text)
                .anyMatch(text -> text.contains(name + '"') || text.contains(name + '\''));
    }

    private String portable(String name, Place place) {
        String portable = PortableNames.ofFile(name);
        if (!portable.equals(name)) {
            limits.checkPath(place.prefix() + portable);
            remarks.add("renamed " + place.prefix() + name + " to " + portable);
        }
        return portable;
    }

    private static List<KeptFile> under(String folder, List<KeptFile> files) {
        return files.stream().map(file -> file.at(folder + "/" + file.path())).toList();
    }
}
