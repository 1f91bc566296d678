package dev.parlor.cli.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedFlagsTest {
    /** Such as {@code -t, --timeout=SECONDS}. A description that runs on to another line is indented further. */
    private static final Pattern FLAG = Pattern.compile("(?m)^ {2,6}(-[\\w-]+(?:, -[\\w-]+)*)(\\[?=)?");

    /** Such as {@code analyse, analyze}. */
    private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^ {2}([\\w-]+(?:, [\\w-]+)*)");

    private static final Pattern SUBCOMMANDS = Pattern.compile("(?m)^Commands:\\R((?: .*\\R)+)");

    @TempDir
    Path home;

    @Test
    void everyReleasedCommandAndFlagIsStillThere() throws IOException {
        Releases.assertNothingIsLost("flags.txt", describe("parlor"));
    }

    /** A line for the command, for each name of each flag, and likewise for its subcommands. */
    private List<String> describe(String command) {
        Cli.Outcome help = Cli.in(home).run((Object[])
                (command + " --help").replaceFirst("parlor ", "").split(" "));
        assertThat(help.status()).as(help.err()).isZero();
        List<String> lines = new ArrayList<>(List.of(command));
        FLAG.matcher(help.out()).results().forEach(flag -> {
            for (String name : flag.group(1).split(", ")) {
                lines.add(command + " " + name + (flag.group(2) == null ? "" : " VALUE"));
            }
        });
        SUBCOMMANDS
                .matcher(help.out())
                .results()
                .flatMap(list -> SUBCOMMAND.matcher(list.group(1)).results())
                .flatMap(names -> List.of(names.group(1).split(", ")).stream())
                .forEach(name -> lines.addAll(describe(command + " " + name)));
        return lines;
    }
}
