package dev.parlor.morris.internal.command;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Game;
import dev.parlor.internal.HasExam;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.io.internal.MoveAsker;
import dev.parlor.io.internal.OutputFile;
import dev.parlor.io.internal.Pace;
import dev.parlor.io.internal.Progress;
import dev.parlor.io.internal.Shell;
import dev.parlor.io.internal.TextFile;
import dev.parlor.morris.internal.exam.ExamFile;
import dev.parlor.morris.internal.game.LaskerMorris;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "exam",
        description = {
            "Count how often a player throws away a win or a draw, in positions whose values are known.",
            "It needs no tables. A program is started for each position, and must know the position line."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExamples:",
            "  parlor morris exam \"python3 player.py\" --positions 200 --mistakes wrong.tsv",
            "  parlor morris exam +champion:level=6"
        })
final class ExamCommand implements Runnable {
    private final Context context;
    private final Game game = new LaskerMorris();

    @Parameters(index = "0", paramLabel = "PLAYER", description = "A command, or a built-in.")
    String player = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "Positions with their values and best moves. Default: the 4,000 that come with Parlor.")
    @Nullable
    Path file;

    @Option(names = "--positions", paramLabel = "N", description = "Ask only the first N.")
    @Nullable
    String positions;

    @Option(
            names = "--mistakes",
            paramLabel = "FILE",
            description = "Write the positions that it got wrong as an exam.")
    @Nullable
    Path mistakes;

    @Option(names = "--json", description = "Print one JSON value, and nothing else.")
    boolean json;

    @Mixin
    @Nullable
    MoveAsker asker;

    ExamCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        List<HasExam.Item> items = items();
        if (mistakes != null) {
            OutputFile.check(mistakes);
        }
        requireNonNull(asker).failureAtPositions(game, player).ifPresent(this::refuse);
        ExamReport report = new ExamReport(ask(items), items.size());
        if (mistakes != null) {
            OutputFile.write(mistakes, ExamFile.write(report.missed()));
        }
        if (json) {
            context.console().printJson(report.json());
        } else {
            context.console().print(report.text(context, player, asker.isLenient()));
        }
    }

    private void refuse(MoveAsker.Answer failure) {
        failure.forfeitLines().forEach(context.console()::note);
        throw new BadInputException("this program gave no legal move in the trial positions, so it cannot sit the exam."
                + " It has to know the position line. `"
                + context.command("check", LaskerMorris.ID, Shell.player(player))
                + "` tells more");
    }

    private List<HasExam.Item> items() {
        List<HasExam.Item> all = file == null ? ExamFile.shipped() : read(file);
        return positions == null
                ? all
                : all.stream()
                        .limit(Text.wholeNumber("--positions", positions, 1, Integer.MAX_VALUE))
                        .toList();
    }

    private static List<HasExam.Item> read(Path file) {
        String text = TextFile.read(file);
        try {
            return ExamFile.read(text);
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    private List<ExamReport.Answered> ask(List<HasExam.Item> items) {
        List<ExamReport.Answered> answers = new ArrayList<>();
        Pace pace = new Pace(0);
        try (Progress progress = new Progress(context.console(), false)) {
            requireNonNull(asker)
                    .ask(
                            game,
                            player,
                            items.stream().map(item -> MoveAsker.Request.at(game, Map.of(), item.position())),
                            answer -> {
                                answers.add(new ExamReport.Answered(items.get(answers.size()), answer));
                                progress.show(() -> List.of(pace.line("positions", answers.size(), items.size())));
                                return true;
                            });
        }
        return answers;
    }
}
