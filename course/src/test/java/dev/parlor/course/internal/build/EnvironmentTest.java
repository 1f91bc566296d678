package dev.parlor.course.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.sample.Needs;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EnvironmentTest extends Submissions {
    @BeforeEach
    void makeTheFolder() throws IOException {
        Files.createDirectories(course.resolve("env/lib"));
    }

    @Test
    void pythonPackagesComeFromAVenv() throws Exception {
        handIn("player.py", pythonPlayerAfter("import gamekit"));
        assertThat(problem()).startsWith("it needs the Python package gamekit, which the environment lacks\n");

        shell("python3 -m venv --without-pip env; touch $(echo env/lib/python*/site-packages)/gamekit.py");

        isReadyWithTheEnvironment();
    }

    @Test
    void nodePackagesCanBeImported() throws Exception {
        Needs.program("node");
        handIn("player.mjs", "import 'gamekit';\n" + starter("player.mjs"));
        assertThat(problem()).startsWith("it needs the JavaScript package gamekit,");

        write("env/node_modules/gamekit/index.js", "");

        isReadyWithTheEnvironment();
    }

    @Test
    void jarsAreOnTheClassPath() throws Exception {
        handIn("Main.java", "class Main { public static void main(String[] a) { gamekit.Player.main(a); } }");
        assertThat(problem()).startsWith("it needs the Java package gamekit,");

        makeJar("env/lib/gamekit.jar");

        isReadyWithTheEnvironment();
    }

    @Test
    void aPomsLibrariesComeFromTheRepositoryEvenIfMavenCannotWork() throws Exception {
        handIn(
                "src/main/java/Main.java",
                "class Main { public static void main(String[] a) { gamekit.Player.main(a); } }");
        handIn("pom.xml", """
                <project><properties><kit>1.0</kit></properties><dependencies><dependency>
                <groupId>edu.games</groupId><artifactId>kit</artifactId><version>${kit}</version>
                </dependency></dependencies></project>""");
        Files.createDirectories(course.resolve("env/repository/org/apache/maven/plugins/maven-compiler-plugin"));
        makeJar("env/repository/edu/games/kit/1.0/kit-1.0.jar");
        launcher = launcher.withEnvironment(course.resolve("env"));

        assertThat(ready().command()).isEqualTo("java -cp parlor-classes:parlor-libraries/kit-1.0.jar Main");
    }

    @Test
    void headersAndLibrariesReachTheCompiler() throws Exception {
        Needs.program("cc");
        handIn("player.c", "#include <gamekit.h>\nint use(void) { return kit(); }\n" + starter("player.c"));
        assertThat(problem()).startsWith("it needs the C header gamekit.h,");

        write("env/include/gamekit.h", "int kit(void);");
        write("kit.c", "int kit(void) { return 1; }");
        shell("cc -shared -fPIC -o env/lib/libgamekit.so kit.c");

        isReadyWithTheEnvironment();
    }

    private void makeJar(String jar) throws Exception {
        write("Player.java", "package gamekit;\n" + starter("Player.java"));
        Files.createDirectories(course.resolve(jar).getParent());
        shell("javac -d . Player.java; jar cf " + jar + " gamekit");
    }

    private void isReadyWithTheEnvironment() throws InterruptedException {
        launcher = launcher.withEnvironment(course.resolve("env"));
        ready();
        confine();
        launcher = launcher.withEnvironment(course.resolve("env"));
        ready();
    }
}
