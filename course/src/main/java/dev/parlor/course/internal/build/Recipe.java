package dev.parlor.course.internal.build;

import java.util.List;
import java.util.function.Function;

/**
 * One way to build a submission, and to run what comes of it.
 *
 * @param steps commands, each as its words; none if there is nothing to build
 * @param commands the commands that might play, the likeliest first, given the built folder
 * @param isDispensable whether its failure says less about the team than that of the recipe after it
 */
record Recipe(
        String language, List<List<String>> steps, Function<Tree, List<List<String>>> commands, boolean isDispensable) {
    Recipe(String language, List<List<String>> steps, Function<Tree, List<List<String>>> commands) {
        this(language, steps, commands, false);
    }

    /** A recipe that builds nothing. */
    static Recipe running(String language, List<List<String>> commands) {
        return new Recipe(language, List.of(), built -> commands);
    }

    Recipe dispensable() {
        return new Recipe(language, steps, commands, true);
    }

    Recipe after(List<List<String>> otherSteps) {
        return new Recipe(language, otherSteps, commands, isDispensable);
    }

    /** The recipe with each choice of arguments for the program, in turn. */
    Recipe passingAnyOf(List<List<String>> choices) {
        return new Recipe(
                language,
                steps,
                built -> commands.apply(built).stream()
                        .flatMap(command -> choices.stream().map(arguments -> Words.of(command, arguments)))
                        .distinct()
                        .toList(),
                isDispensable);
    }
}
