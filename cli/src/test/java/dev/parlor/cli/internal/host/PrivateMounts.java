package dev.parlor.cli.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.cli.internal.Cli;
import dev.parlor.cli.internal.Launched;
import dev.parlor.sample.Needs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a command among mounts that only it sees, and that end with it. This needs no root. */
final class PrivateMounts {
    private PrivateMounts() {}

    /** Runs the shell's {@code setUp}, which may mount things, and then the command in the same process. */
    static Launched launch(Path folder, String setUp, List<String> command) throws Exception {
        Needs.program("unshare");
        Needs.require(
                new ProcessBuilder("unshare", "-rm", "true").start().waitFor() == 0, "the right to make namespaces");
        List<String> words = new ArrayList<>(List.of("unshare", "-rm", "sh", "-ec", setUp + "\nexec \"$@\"", "sh"));
        words.addAll(command);
        return Launched.in(folder, words);
    }

    /** The one line of a command that the machine must have made fail. */
    static String failureOf(Launched command) throws Exception {
        Cli.Outcome outcome = command.finish();
        assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1);
        return outcome.err().strip();
    }
}
