package dev.parlor.cli.internal.tournament;

import dev.parlor.internal.Text;
import dev.parlor.tournament.internal.play.Lanes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin: how many games are played at once on this machine. */
final class ConcurrencyOption {
    @Option(
            names = {"-j", "--concurrency"},
            paramLabel = "N",
            description = "Games at once. Default: as many as leave a core for each program.")
    @Nullable
    Integer games;

    int games(int least, long programsInAGame) {
        return games == null
                ? Lanes.bearable((int) programsInAGame)
                : (int) Text.wholeNumber("--concurrency", games.toString(), least, Lanes.MOST);
    }
}
