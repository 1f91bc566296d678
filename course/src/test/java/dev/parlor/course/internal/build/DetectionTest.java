package dev.parlor.course.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.referee.internal.Cores;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.sample.Needs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectionTest extends Submissions {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            laskermorris | player.py   | python3 | Python     | python3 player.py
            laskermorris | Player.java | sh      | Java       | java -cp parlor-classes Player
            tricks       | player.mjs  | node    | JavaScript | node player.mjs
            tricks       | player.c    | cc      | C          | ./parlor-player
            """)
    void startersAreReady(String gameId, String file, String tool, String language, String command) throws Exception {
        Needs.program(tool);
        confine();
        handIn(file, starter(GAMES.named(gameId), file));

        Build build = build(GAMES.named(gameId), Commands.NONE);

        assertThat(build.problem()).isEmpty();
        assertThat(List.of(build.language(), build.command())).containsExactly(language, command);
        assertThat(build.notes()).noneMatch(note -> note.contains("forfeited"));
        assertThat(build.speed().moveMillis()).isPositive();
        assertThat(course.resolve("source").toFile().list()).containsExactly(file);
        assertThat(PlayerSpec.of("t", command)
                        .in(target())
                        .withFilesFound(List.of("."))
                        .files()
                        .isComplete())
                .isTrue();
    }

    @Test
    void helpersAndTestsAreNotTakenForThePlayer() throws Exception {
        handIn("zebra.py", pythonPlayerAfter("import board"));
        handIn("board.py", "SIZE = 3");
        handIn("test_player.py", "import zebra");
        handIn("random_player.py", starter("player.py"));

        assertThat(ready().command()).isEqualTo("python3 zebra.py");
        assertThat(target().resolve("__pycache__")).doesNotExist();
    }

    @Test
    void theNotesSayWhyACandidateWasPassedOver() throws Exception {
        handIn("main.py", "print('Welcome!'); input()");
        handIn("zebra.py", starter("player.py"));

        assertThat(ready().notes())
                .anyMatch(note -> note.startsWith("Not taken: \"python3 main.py\"") && note.contains("Welcome!"))
                .anyMatch(note -> note.startsWith("Took python3 zebra.py"));
    }

    @Test
    void aSparringPartnerDoesNotStandInForAPlayerThatLacksAPackage() throws Exception {
        handIn("player.py", "import gamekit");
        handIn("random_player.py", starter("player.py"));

        assertThat(problem()).contains("needs the Python package gamekit");
    }

    @Test
    void aPackageIsRunAsAModule() throws Exception {
        handIn("ours/__main__.py", pythonPlayerAfter("from . import board"));
        handIn("ours/board.py", "");

        assertThat(ready().command()).isEqualTo("python3 -m ours");
    }

    @Test
    void aScriptWorksBesideItsData() throws Exception {
        confine();
        handIn("my code/player.py", pythonPlayerAfter("open('book.json')"));
        handIn("my code/book.json", "{}");

        assertThat(ready().command()).contains("my code");
    }

    @Test
    void aConfinedProgramThatKeepsALogPlaysFromACopy() throws Exception {
        confine();
        handIn("player.py", pythonPlayerAfter("open('debug.log', 'w').write(open('book.json').read())"));
        handIn("book.json", "{}");

        assertThat(ready().notes()).anyMatch(note -> note.contains("a fresh copy of its files"));
    }

    @Test
    void aShellLineThatEndsInAScriptIsNotTakenForAFile() throws Exception {
        handIn("src/player.py", pythonPlayerAfter("pass"));
        handIn("parlor.toml", "run = 'cd src && python3 player.py'");

        assertThat(ready().command()).contains("cd src");
    }

    @Test
    void python2IsNamed() throws Exception {
        handIn("player.py", "print 'a1'");

        assertThat(problem()).startsWith("it is written in Python 2").contains("SyntaxError");
    }

    @Test
    void oneLegalMoveIsEnough() throws Exception {
        handIn("player.py", "if input() == 'blue': print('a1')");

        assertThat(ready().notes()).anyMatch(note -> note.contains("forfeited after 0 moves (crash)"));
    }

    @Test
    void javaIsMendedAndCompiledWithoutItsTestsAndScraps() throws Exception {
        handIn("src/main/java/edu/ours/player-final.java", "\ufeffpackage edu.ours;\n" + starter("Player.java"));
        handIn("src/main/java/edu/ours/Scrap.java", "class Scrap { oops }");
        handIn("src/test/java/PlayerTest.java", "import org.junit.Test; class PlayerTest {}");
        handIn("pom.xml", "<project/>");

        assertThat(ready().command()).isEqualTo("java -cp parlor-classes edu.ours.Player");
    }

    @Test
    void aCompilersFirstErrorIsTheProblem() throws Exception {
        handIn("Player.java", "class Player { public static void main(String[] a) { int x = } }");

        assertThat(problem()).startsWith("it does not build: Player.java:1: error: illegal start of expression\n");
    }

    @Test
    void aJarRunsByItselfOrServesAsALibrary() throws Exception {
        write("Player.java", starter("Player.java"));
        shell("javac Player.java; jar cfe source/ours.jar Player Player.class");
        assertThat(ready().command()).isEqualTo("java -cp ours.jar Player");

        handIn("Main.java", "class Main { public static void main(String[] a) { Player.main(a); } }");
        assertThat(ready().command()).isEqualTo("java -cp parlor-classes:ours.jar Main");
    }

    @Test
    void aMakefileIsRunAfreshWhateverCameWithIt() throws Exception {
        Needs.program("make");
        Needs.program("cc");
        confine();
        handIn("player.c", starter("player.c"));
        handIn("Makefile", "bot: player.c\r\n\t$(CC) -g -o bot player.c\r\n");
        handIn("bot", "MZ\1\0 from Windows");

        assertThat(ready().command()).isEqualTo("./bot");
        assertThat(Files.readString(target().resolve("bot"), StandardCharsets.ISO_8859_1))
                .doesNotContain(course.toString());
    }

    @Test
    void ofSeveralMainsEachIsLinkedWithTheHelpersAlone() throws Exception {
        Needs.program("c++");
        handIn("src/player.cpp", "#include \"eval.h\"\nint unused = eval();\n" + starter("player.c"));
        handIn("src/eval.cpp", "int eval() { return 1; } // int main() {");
        handIn("include/eval.h", "int eval();");
        handIn("src/perft.cpp", "int main() {}");
        handIn("Makefile", "all:\n\tcl.exe player.cpp\n");

        assertThat(ready().language()).isEqualTo("C++");
    }

    @Test
    void anExecutableFromAnotherSystemIsNamed() throws Exception {
        handIn("bot.exe", "MZ\1\0");

        assertThat(problem()).contains("\"bot.exe\" was compiled for another system");
    }

    @Test
    void packageJsonNamesTheEntry() throws Exception {
        Needs.program("node");
        handIn("package.json", "{\"main\": \"index.js\", \"scripts\": {\"start\": \"node ./lib/go.mjs\"}}");
        handIn("lib/go.mjs", starter("player.mjs"));
        handIn("player.mjs", starter("player.mjs"));

        assertThat(ready().command()).isEqualTo("node lib/go.mjs");
    }

    @Test
    void aSubmissionWithNoProgramListsItsFiles() throws Exception {
        handIn("report.pdf", "");

        assertThat(problem()).startsWith("no program was found").contains("report.pdf");
    }

    @Test
    void aBuiltInHasASpeed() throws Exception {
        assertThat(builder(GAME)
                        .speedOf(PlayerSpec.of("r", "@random"), Cores.SHARED)
                        .moveMillis())
                .isPositive();
    }
}
