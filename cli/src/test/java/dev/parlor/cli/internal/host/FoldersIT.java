package dev.parlor.cli.internal.host;

import static dev.parlor.cli.internal.host.PrivateMounts.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Temp folders, read-only folders and network folders under SQLite. */
class FoldersIT {
    private static final String READ_ONLY_HOME = "mount --bind home home; mount -o remount,bind,ro home";

    @TempDir
    Path folder;

    private Path home;
    private Path tournament;

    @BeforeEach
    void writeTournament() throws IOException {
        home = Files.createDirectory(folder.resolve("home"));
        tournament = Files.writeString(
                folder.resolve("t.toml"), "game = 'tictactoe'\n[agents]\na = '@random'\nb = '@random'");
    }

    @ParameterizedTest
    @CsvSource({"size=64k, No space left on device", "noexec, it is mounted noexec"})
    void aTempFolderThatCannotHoldSqlitesLibraryIsNamed(String option, String cause) throws Exception {
        Launched parlor = PrivateMounts.launch(
                folder, "mkdir temp; mount -t tmpfs -o " + option + " none temp", withTemp("tournament", "t.toml"));

        assertThat(failureOf(parlor)).contains("the temp folder temp: " + cause, "-Djava.io.tmpdir=FOLDER");
    }

    @Test
    void aReadOnlyArchiveOfAnOldSchemaShowsItsStandingsAndLeavesNoCopy() throws Exception {
        Files.copy(Path.of("src/test/resources/samples/database-v1.db"), home.resolve("parlor.db"));

        Cli.Outcome archived = PrivateMounts.launch(folder, "mkdir temp;" + READ_ONLY_HOME, withTemp("standings"))
                .finish();

        assertThat(archived.status()).as(archived.err()).isZero();
        assertThat(archived.out()).isEqualTo(Cli.in(home).run("standings").out());
        assertThat(folder.resolve("temp")).isEmptyDirectory();
    }

    @Test
    void aTournamentInAReadOnlyFolderSaysSo() throws Exception {
        assertThat(failureOf(PrivateMounts.launch(folder, READ_ONLY_HOME, Launched.jar("tournament", "t.toml"))))
                .endsWith("cannot write to " + home.toRealPath() + ": Read-only file system");
    }

    @Test
    void aWriteProtectedDatabaseIsReadButNotPlayedIn() throws Exception {
        String standings = Cli.in(home).run("tournament", tournament, "--json").out();

        assertThat(writeProtected("standings", "--json").finish().out()).isEqualTo(standings);
        assertThat(failureOf(writeProtected("tournament", "t.toml", "--fresh")))
                .endsWith("parlor.db: permission denied");
        assertThat(home.resolve("parlor.db-shm")).doesNotExist();
    }

    @Test
    void aDatabaseOnANetworkFolderGivesUpWriteAheadLogging() throws Exception {
        Cli.in(home).run("tournament", tournament);
        assertThat(usesWriteAheadLog()).isTrue();
        // Only root can mount a real network folder, so this one is local, and the mount table says that it is NFS.
        String setUp = """
                awk '{ $3 = "nfs4"; print }' /proc/mounts > mounts
                mount -t tmpfs none /proc
                mkdir /proc/self
                ln -s "$1" /proc/self/exe
                cp mounts /proc/mounts""";

        Cli.Outcome played = PrivateMounts.launch(
                        folder, setUp, Launched.jar("tournament", "t.toml", "--fresh", "--json"))
                .finish();

        assertThat(played.json().number("games")).isEqualTo(2);
        assertThat(usesWriteAheadLog()).isFalse();
    }

    /** Byte 18 of the file's header is 2 with a write-ahead log, and 1 without. */
    private boolean usesWriteAheadLog() throws IOException {
        return Files.readAllBytes(home.resolve("parlor.db"))[18] == 2;
    }

    /** Root ignores permissions, so the command runs as an ordinary user who owns the files. */
    private Launched writeProtected(Object... args) throws Exception {
        List<String> command = new ArrayList<>(List.of("unshare", "--map-user=1000"));
        command.addAll(Launched.jar(args));
        return PrivateMounts.launch(folder, "chmod a-w home/parlor.db", command);
    }

    private static List<String> withTemp(Object... args) {
        List<String> command = new ArrayList<>(Launched.jar(args));
        command.add(1, "-Djava.io.tmpdir=temp");
        return command;
    }
}
