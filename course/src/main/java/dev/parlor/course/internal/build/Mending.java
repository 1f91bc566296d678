package dev.parlor.course.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.io.internal.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Puts right, in Parlor's own copy, what only the way from the team's machine to this one has broken. */
final class Mending {
    private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.sh|(gnu)?makefile");

    private Mending() {}

    /** Returns a note on each kind of change. */
    static List<String> mend(Tree tree) throws IOException {
        List<String> notes = new ArrayList<>();
        List<String> lineEnds = new ArrayList<>();
        List<String> encodings = new ArrayList<>();
        List<String> stale = new ArrayList<>();
        boolean hasNativeMain = !new NativePrograms(tree).mains().isEmpty();
        for (String name : tree.names()) {
            Path file = tree.path(name);
            String text = tree.text(name);
            boolean isExecutable = NativePrograms.isExecutable(tree, name);
            if (hasNativeMain && (isExecutable || name.matches("(?i).*\\.(o|obj|gch)"))) {
                Files.delete(file);
                stale.add(name);
                continue;
            }
            boolean isScript =
                    text.startsWith("#!") || SCRIPT.matcher(Tree.lastName(name)).matches();
            if (isScript && text.contains("\r\n") && !text.contains("\0")) {
                String whole = Files.readString(file, StandardCharsets.ISO_8859_1);
                Files.writeString(file, whole.replace("\r\n", "\n"), StandardCharsets.ISO_8859_1);
                lineEnds.add(name);
            } else if (name.endsWith(".java") && !isPlainUtf8(file)) {
                Files.writeString(file, TextFile.read(file));
                encodings.add(name);
            }
            if (isScript || isExecutable) {
                UntrustedFolders.permit(file, "rwxr-xr-x");
            }
        }
        note(notes, "Left out what was compiled elsewhere", stale);
        note(notes, "Changed Windows line ends", lineEnds);
        note(notes, "Changed the encoding to UTF-8", encodings);
        note(notes, "Named after its public class", renameJavaFiles(new Tree(tree.path(""))));
        return notes;
    }

    private static List<String> renameJavaFiles(Tree tree) throws IOException {
        List<String> renamed = new ArrayList<>();
        for (JavaSource source : JavaSource.allIn(tree)) {
            boolean isPossible = Tree.lastName(source.properFile()).getBytes(UTF_8).length < 200;
            if (isPossible && !Files.exists(tree.path(source.properFile()))) {
                Files.move(tree.path(source.file()), tree.path(source.properFile()));
                renamed.add(source.file());
            }
        }
        return renamed;
    }

    private static boolean isPlainUtf8(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        return !text.startsWith("\ufeff") && !text.contains("\ufffd") && !text.contains("\0");
    }

    private static void note(List<String> notes, String change, List<String> files) {
        if (!files.isEmpty()) {
            notes.add(change + ": " + Problems.some(files) + ".");
        }
    }
}
