package dev.parlor.morris.internal.command;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.GameFiles;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.coach.Coach;
import dev.parlor.morris.internal.endgame.Tablebase;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.LaskerMorris;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.player.Champion;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import dev.parlor.record.Replay;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyse",
        aliases = "analyze",
        description = {
            "Show the best lines of a position, or the mistakes of a game.",
            "A score is the share of the point that the mover can expect: 50%% is even."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  parlor morris analyse \"..o.b.o.b.b.bbo.b..o..bo o 2 3 1\" --lines 5",
            "  parlor morris analyse game.jsonl --json"
        })
final class AnalyseCommand implements Runnable {
    private static final Pattern POSITION_SHAPE = Pattern.compile("(?i)start|[bo.]{20,}.*|\\S+ \\S \\d.*");
    private static final int POSITION_MILLIS = 3_000;
    private static final int REVIEW_MILLIS = 250;
    private static final int MAX_LINES = 1_000;

    private final Context context;

    @Parameters(
            arity = "1..*",
            paramLabel = "POSITION|FILE",
            hideParamSyntax = true,
            description = "A position, or any file that replay reads.")
    List<String> subject = new ArrayList<>();

    @Option(
            names = "--movetime",
            paramLabel = "MS",
            description = "The time for each search. Default: 3000 for a position, 250 in a game.")
    @Nullable
    String moveTime;

    @Option(names = "--depth", paramLabel = "N", description = "Search this deep, however long it takes.")
    @Nullable
    String depth;

    @Option(names = "--lines", paramLabel = "N", description = "How many of a position's moves to show. Default: 3.")
    String lines = "3";

    @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
    String threads = "1";

    @Option(names = "--game", paramLabel = "N", description = "Which game of a log to go through.")
    @Nullable
    Integer number;

    @Option(names = "--json", description = "Print one JSON value, and nothing else.")
    boolean json;

    @Mixin
    RuleOptions rules = new RuleOptions();

    AnalyseCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        String text = String.join(" ", subject);
        if (!new File(text).isFile() && POSITION_SHAPE.matcher(Text.tidy(text)).matches()) {
            analyse(rules.position(subject));
        } else {
            review(GameFiles.pick(
                    GameFiles.open(Path.of(text), context.games(), LaskerMorris.ID, rules.asGameOptions()), number));
        }
    }

    private void analyse(Position position) {
        if (position.outcome().isPresent()) {
            throw new BadInputException("the game is over in this position, so there is nothing to analyse");
        }
        SearchLimits limits = limits(POSITION_MILLIS).withLines((int) Text.wholeNumber("--lines", lines, 1, MAX_LINES));
        PositionReport report = new PositionReport(position, coach(position).analyse(position, limits));
        if (json) {
            context.console().printJson(report.json());
        } else {
            context.console().print(report.text(context.console().palette()));
        }
    }

    private void review(Replay replay) {
        if (!replay.game().id().equals(LaskerMorris.ID)) {
            throw new BadInputException("this is a game of " + replay.game().id() + ", not of " + LaskerMorris.ID);
        }
        Coach coach = coach(MorrisBoard.positionOf(replay.state().openView()));
        new GameReview(replay, coach, limits(REVIEW_MILLIS), context.console()).print(json);
    }

    private Coach coach(Position position) {
        return new Coach(Settings.of(Network.shipped())
                .withDrawAfter(position.drawAfter())
                .withThreads((int) Text.wholeNumber("--threads", threads, 1, Champion.MAX_THREADS))
                .withOracle(Tablebase.open(Tablebase.folderIn(context.home()), context.console()::note)));
    }

    private SearchLimits limits(int defaultMillis) {
        SearchLimits limits = depth == null
                ? SearchLimits.NONE.withTime(Duration.ofMillis(defaultMillis))
                : SearchLimits.NONE.withDepth((int) Text.wholeNumber("--depth", depth, 1, SearchLimits.MAX_DEPTH));
        return moveTime == null
                ? limits
                : limits.withTime(
                        Duration.ofMillis(Text.wholeNumber("--movetime", moveTime, 1, Champion.MAX_MOVE_MILLIS)));
    }
}
