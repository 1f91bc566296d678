package dev.parlor.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParlorTest {
    @TempDir
    Path home;

    @Test
    void everyCommandsHelpHasAnExample() {
        String overview = Cli.in(home).run().out();
        List<String> commands = Pattern.compile("(?m)^  ([a-z-]+) {2,}[A-Z]")
                .matcher(overview)
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(commands).contains("match", "replay", "bot");
        for (String command : commands) {
            assertThat(Cli.in(home).run(command, "--help").out()).contains("Example", "parlor " + command);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mach                                      | Did you mean: parlor match
            match                                     | Missing required parameter: 'GAME'
            match laskermoris                         | Did you mean laskermorris?
            match laskermorris @random @random @random | laskermorris is for 2 players, not 3
            match laskermorris @champ                 | unknown built-in player of laskermorris
            match laskermorris --timeout 0            | the timeout must be more than 0 seconds
            match laskermorris -qt0                   | the timeout must be more than 0 seconds
            match laskermorris --grace -1             | --grace must be from 0 to 86400 seconds
            match laskermorris --timeout NaN          | --timeout must be from 0
            match laskermorris --names a,a            | --names has "a" twice
            match laskermorris --names a,b,c          | --names has 3 names for 2 players
            match laskermorris --draw-after many      | must be a whole number
            match tictactoe --draw-after 5            | unknown option of tictactoe: "draw-after"
            match tictactoe --opening a1              | an opening needs an even number of moves
            match tictactoe --opening a1,a1           | move 2 of the opening, "a1":
            match tictactoe ./no-such-file            | cannot start ["./no-such-file"]: there is no file
            replay no-such-file                       | cannot read no-such-file: no such file or folder
            """)
    void badUsageIsRefusedInPlainWords(String commandLine, String complaint) {
        assertThat(Cli.in(home).run((Object[]) commandLine.split(" ")).refusal())
                .contains(complaint);
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"END: a WINS! b LOSES! Time out!\nh2 g7 r0\n", "END\nh2 g7 r0\n", "Draw!\nh2 g7 r0\n", ""})
    void aBotWritesOnlyMovesAndStopsAtAnyKindOfEnd(String ending) {
        Cli.Outcome bot = Cli.in(home)
                .typing("opening h1 a1 r0,h2 a4 r0\r\n\r\nblue\r\n" + ending)
                .run("bot", "laskermorris", "@random");

        assertThat(bot.status()).isZero();
        assertThat(bot.out()).matches("(h1|a1) [a-g][1-7] r0\\R");
    }
}
