package dev.parlor.cli.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Accented paths under a locale that is not installed. */
class LocaleIT {
    /** The shell makes the name, since the locale of the tests themselves may be C. */
    private static final String SET_UP = """
            unset LC_ALL LC_CTYPE
            export LANG=xx_YY.UTF-8
            zoe=$(printf 'Zo\\303\\253')
            mkdir "$zoe"
            printf "game = 'tictactoe'\\n[agents]\\na = 'sh $zoe/bot.sh'\\nb = '@random'" > command.toml
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"LANG=xx_YY.UTF-8", "LANG=C", "LANG=C.UTF-8 LC_TIME=xx_YY.UTF-8"})
    void theLauncherOpensThem(String locale) throws Exception {
        String script = "cd $zoe; " + locale + " PARLOR_HOME=$PWD \"$@\" match tictactoe @random @random"
                + " --record $zoe.jsonl && test -s $zoe.jsonl";

        Cli.Outcome outcome =
                run(script, List.of(Launched.CHECKOUT.resolve("parlor").toString()));

        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"$@\" replay $zoe/game.jsonl",
                "PARLOR_HOME=$zoe \"$@\" match tictactoe @random @random",
                "cd $zoe; \"$@\" replay game.jsonl",
                "\"$@\" tournament command.toml"
            })
    void theBareJarNamesTheLocale(String script) throws Exception {
        assertThat(run(script, Launched.jar()).refusal()).hasLineCount(1).contains("Zo", "LC_ALL=C.UTF-8");
    }

    private Cli.Outcome run(String script, List<String> parlor) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "sh", "-c", SET_UP + script + "\nstatus=$?; cd \"$0\"; rm -r $zoe; exit $status", folder.toString()));
        command.addAll(parlor);
        return Launched.in(folder, command).finish();
    }
}
