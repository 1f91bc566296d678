package dev.parlor.course.internal.build;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.CommandWords;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.TextFile;
import dev.parlor.runner.internal.Launcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the recipes for a submission: from stated commands, or else from its run.txt, or else from its files. */
final class Instructions {
    private static final int MOST_PROGRAMS = 8;
    private static final Pattern NEEDS_SHELL = Pattern.compile("[&|;<>$*`\n]|^\\s*(\\w+=|cd |exec )");

    private final Tree tree;
    private final Languages languages;
    private final Journal journal;

    Instructions(Tree tree, Launcher launcher, Journal journal) {
        this.tree = tree;
        this.languages = new Languages(tree, launcher);
        this.journal = journal;
    }

    /** The recipes to try, in order. There is at least one. */
    List<Recipe> recipes(Commands stated) throws BrokenException {
        String build = stated.build();
        String run = stated.run();
        if (build == null) {
            return run == null ? unstated() : building(run);
        }
        List<List<String>> steps = build.isBlank() ? List.of() : List.of(Words.shell(build));
        return List.of(
                run == null
                        ? new Recipe(languages.nameOfMain(), steps, this::commandsAsBuilt)
                        : Recipe.running(languages.nameOfMain(), List.of(wordsOf(run)))
                                .after(steps));
    }

    /** A stated command is run as it stands, unless it names something that Parlor has to compile. */
    private List<Recipe> building(String run) throws BrokenException {
        List<String> words = wordsOf(run);
        String first = words.get(0);
        if (first.equals(Words.PYTHON) || first.equals("node")) {
            return List.of(Recipe.running(
                    first.equals("node") ? JavaScriptPrograms.NAME : PythonPrograms.NAME, List.of(words)));
        }
        List<Recipe> understood = first.equals("sh") || first.equals("bash")
                ? List.of()
                : new WrittenCommand(tree, languages, "", true).recipesFor(words);
        return understood.isEmpty() ? languages.asWritten(List.of(words)) : understood;
    }

    private List<Recipe> unstated() throws BrokenException {
        List<Recipe> written = new ArrayList<>();
        List<String> entries = new ArrayList<>(languages.entries());
        Optional<String> runText = RunText.in(tree);
        if (runText.isPresent()) {
            WrittenCommand reader = new WrittenCommand(tree, languages, Tree.folderOf(runText.get()), false);
            List<String> mentioned = new ArrayList<>();
            List<String> followed = new ArrayList<>();
            for (List<String> phrase : phrasesOf(runText.get())) {
                List<Recipe> recipes = followed.size() < MOST_PROGRAMS ? reader.recipesFor(phrase) : List.of();
                if (!recipes.isEmpty()) {
                    written.addAll(recipes);
                    followed.add(String.join(" ", phrase));
                }
                mentioned.addAll(reader.mentionedIn(phrase));
            }
            if (!written.isEmpty()) {
                journal.note("Followed " + Text.escape(runText.get()) + ": " + Problems.some(followed) + ".");
                return written;
            }
            journal.note(Text.escape(runText.get()) + " gives no command for any file that was handed in.");
            entries.sort(Comparator.comparing(entry -> !mentioned.contains(entry)));
        }
        List<Recipe> detected = entries.stream()
                .limit(MOST_PROGRAMS)
                .flatMap(entry -> languages.recipesFor(entry, List.of()).stream())
                .toList();
        if (detected.isEmpty()) {
            throw new BrokenException(Problems.noProgram(tree));
        }
        journal.note("Found " + Text.count(entries.size(), "program") + ": " + Problems.some(entries) + ".");
        return detected;
    }

    private List<List<String>> commandsAsBuilt(Tree built) {
        Languages after = languages.in(built);
        Stream<Recipe> written = RunText.in(built).stream().flatMap(file -> {
            WrittenCommand reader = new WrittenCommand(built, after, Tree.folderOf(file), false);
            return phrasesOf(file).stream().flatMap(phrase -> reader.recipesFor(phrase).stream());
        });
        List<Recipe> named = written.filter(recipe -> recipe.steps().isEmpty()).toList();
        return (named.isEmpty() ? after.asBuilt() : named)
                .stream()
                        .flatMap(recipe -> recipe.commands().apply(built).stream())
                        .toList();
    }

    private List<List<String>> phrasesOf(String runText) {
        return tree.names().contains(runText) ? RunText.phrases(TextFile.read(tree.path(runText))) : List.of();
    }

    private static List<String> wordsOf(String run) throws BrokenException {
        if (NEEDS_SHELL.matcher(run.strip()).find()) {
            // Padded, so that the line as a whole is not taken for a path outside the team's folder.
            return Words.shell(" " + run.strip() + " ");
        }
        try {
            List<String> words = new ArrayList<>(CommandWords.split(run));
            // Few systems still have a command named just "python".
            words.set(0, words.get(0).matches("py|python") ? Words.PYTHON : words.get(0));
            return words;
        } catch (BadInputException e) {
            throw new BrokenException(String.valueOf(e.getMessage()));
        }
    }
}
