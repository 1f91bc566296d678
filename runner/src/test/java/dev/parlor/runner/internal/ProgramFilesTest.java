package dev.parlor.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void handIn() throws IOException {
        for (String team : List.of("ant", "copy")) {
            for (String file :
                    List.of("player.py", "lib/helper.py", "book.txt", "debug.log", "__pycache__/helper.pyc")) {
                Files.createDirectories(folder.resolve(team).resolve(file).getParent());
                Files.writeString(folder.resolve(team).resolve(file), file);
            }
            Files.createDirectories(folder.resolve(team).resolve("empty"));
        }
    }

    @Test
    void withNothingStatedTheyAreWhatTheCommandNamesAndTheCodeBesideIt() throws IOException {
        Files.writeString(folder.resolve("copy/lib/Player.class"), "");

        assertThat(files("", "sh ant/player.py --book=ant/book.txt 5").all())
                .containsOnlyKeys("ant/player.py", "ant/lib/helper.py", "ant/book.txt");
        assertThat(files("", "sh -cp copy/lib/*:gone Player").code()).containsKey("copy/lib/Player.class");
        assertThat(files("", "sh ant/player.py").isComplete()).isFalse();
    }

    @Test
    void aStatedFolderIsListedWholeButForWhatRunningItLeavesBehind() {
        ProgramFiles files = files("ant", "sh player.py", ".");

        assertThat(files.code()).containsOnlyKeys("player.py", "lib/helper.py");
        assertThat(files.data()).containsOnlyKeys("book.txt", "lib/", "empty/");
        assertThat(files.isComplete()).isTrue();
    }

    @Test
    void aScriptInTheWorkingFolderBringsTheNeighboursThatItUsesAndNoOthers() throws IOException {
        Files.writeString(folder.resolve("ant/mine.py"), "import os, search  # a player\nfrom lib.helper import x");
        Files.writeString(folder.resolve("ant/search.py"), "import mine\nos.system('sh ./tool.sh')  # no rival");
        Files.writeString(folder.resolve("ant/tool.sh"), "");
        Files.writeString(folder.resolve("ant/rival.py"), "");
        Files.delete(folder.resolve("ant/player.py"));

        assertThat(files("ant", "sh mine.py").all())
                .containsOnlyKeys("mine.py", "search.py", "tool.sh", "lib/helper.py");
    }

    @Test
    void aFileThatLooksLikeAByProductCountsIfItIsListedOrItsFolderAndCommandNameIt() {
        assertThat(files("ant", "sh player.py", "player.py", "debug.log").data())
                .containsOnlyKeys("debug.log");
        assertThat(files("ant", "sh player.py debug.log", ".").data()).containsKey("debug.log");
        assertThat(files("ant", "sh player.py debug.log").data()).isEmpty();
    }

    @Test
    void aProgramThatReachesOutOfItsFilesCannotBeCopied() throws IOException {
        assertThat(files("ant", "sh player.py ../copy/book.txt", ".").isComplete())
                .isFalse();
        assertThat(files("ant", "sh " + folder.resolve("ant/player.py"), ".").isComplete())
                .isFalse();

        Files.createSymbolicLink(folder.resolve("ant/rival"), folder.resolve("copy"));
        ProgramFiles linked = files("ant", "sh player.py", ".");
        assertThat(linked.isComplete()).isFalse();
        assertThat(linked.all().keySet()).noneMatch(name -> name.startsWith("rival"));
    }

    @Test
    void theDigestGoesByContentAndNotByPlace() throws IOException {
        String digest = files("", "sh ant/player.py").digest();
        assertThat(files("", "sh " + folder.resolve("copy/player.py")).digest()).isEqualTo(digest);

        Files.writeString(folder.resolve("ant/lib/helper.py"), "edited");
        assertThat(files("", "sh ant/player.py").digest()).isNotEqualTo(digest);
    }

    @Test
    void aCopyComesOutOfTheDatabaseWholeAndIsMendedWhenItIsDamaged() throws IOException {
        ProgramFiles files = files("ant", "sh player.py", ".");
        try (Database database = Database.open(DatabaseUrl.in(folder))) {
            ProgramCopies copies = new ProgramCopies(database, folder.resolve("cache"));
            copies.upload(files, folder.resolve("ant"));

            Path copy = copies.download(files);
            assertThat(files.asFoundIn(copy)).isEqualTo(files);

            Files.writeString(copy.resolve("player.py"), "stale");
            assertThat(copies.download(files).resolve("player.py"))
                    .hasContent("player.py")
                    .isExecutable();
            assertThatThrownBy(() -> copies.download(files.renamed(name -> "../" + name)))
                    .hasMessageEndingWith("would lie outside its program's folder");
        }
    }

    private ProgramFiles files(String workingFolder, String command, String... stated) {
        return PlayerSpec.of("ant", command)
                .in(folder.resolve(workingFolder))
                .withFilesFound(List.of(stated))
                .files();
    }
}
