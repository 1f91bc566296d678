package dev.parlor.course.internal.play;

import dev.parlor.course.internal.settings.CourseFile;
import dev.parlor.game.Chance;
import dev.parlor.game.Game;
import dev.parlor.game.GameOption;
import dev.parlor.game.Setup;
import dev.parlor.internal.HasExam;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Event;
import dev.parlor.lobby.Forfeit;
import dev.parlor.referee.internal.Cores;
import dev.parlor.runner.internal.Batch;
import dev.parlor.runner.internal.Finding;
import dev.parlor.runner.internal.Launcher;
import dev.parlor.runner.internal.PlayerSpec;
import dev.parlor.runner.internal.Question;
import dev.parlor.runner.internal.SetUpLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks a team's program for a move in the positions of an exam. Every team of a course gets the same ones. */
public final class TeamExam {
    /** The topic of the one finding of a program that could not sit the exam. Any other is an error. */
    public static final String NOT_SAT = "position";

    private final CourseFile settings;
    private final PlayerSpec program;
    private final Launcher launcher;
    private final Batch batch;

    private record Answer(Optional<String> move, Optional<Forfeit> forfeit) {
        String inWords() {
            return move.orElse("no legal move"
                    + forfeit.map(why -> " (" + Text.escape(why.detail()) + ")").orElse(""));
        }
    }

    TeamExam(CourseFile settings, PlayerSpec program, Launcher launcher, Cores cores) {
        this.settings = settings;
        this.program = program;
        this.launcher = launcher;
        batch = new Batch(1, cores);
    }

    List<Finding> errors(int positions) throws InterruptedException {
        Game game = settings.game();
        Optional<Answer> failure =
                SetUpLine.POSITION.failureInEveryTrial(game, Setup.of(game, Map.of()), this::firstFailure);
        if (failure.isPresent()) {
            String line = "The program has to know the position line. In the trial positions it played "
                    + failure.get().inWords() + ".";
            return List.of(new Finding(true, NOT_SAT, List.of(line), ""));
        }
        List<Finding> errors = new ArrayList<>();
        for (HasExam.Item item : chance().shuffled(((HasExam) game).exam()).subList(0, positions)) {
            Setup setup = Setup.of(game, Map.of(GameOption.POSITION.name(), item.position()));
            Answer answer = answer(new Question(game, setup, List.of()));
            if (answer.move.filter(item.bestMoves()::contains).isEmpty()) {
                String line = "In \"" + item.position() + "\" it played " + answer.inWords() + ", and "
                        + item.bestMoves().get(0) + " keeps the " + item.value() + ".";
                errors.add(new Finding(true, "exam", List.of(line), ""));
            }
        }
        return errors;
    }

    private Optional<Answer> firstFailure(List<Question> probes) throws InterruptedException {
        for (Question probe : probes) {
            Answer answer = answer(probe);
            if (answer.move.isEmpty()) {
                return Optional.of(answer);
            }
        }
        return Optional.empty();
    }

    private Answer answer(Question question) throws InterruptedException {
        return batch.play(question.job(
                program,
                settings.conditions().timeControl(),
                chance(),
                launcher,
                played -> new Answer(
                        played.moves().stream().findFirst().map(Event.Moved::move),
                        played.forfeit(question.state().turn()))));
    }

    private Chance chance() {
        return Chance.seeded(settings.tournament().seed());
    }
}
