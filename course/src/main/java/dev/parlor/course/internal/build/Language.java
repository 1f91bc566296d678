package dev.parlor.course.internal.build;

import java.util.List;

/** What is known about the programs of one language in one submission. */
interface Language {
    /** The files at which a program starts, the likeliest player first. */
    List<String> entries();

    /** The ways to build and run the program that starts at a file, with these options for its interpreter. */
    List<Recipe> recipesFor(String entry, List<String> options);

    /** The ways to run whatever is in the folder, with no compiler. */
    default List<Recipe> asBuilt() {
        return entries().stream()
                .flatMap(entry -> recipesFor(entry, List.of()).stream())
                .filter(recipe -> recipe.steps().isEmpty())
                .toList();
    }
}
