package dev.parlor.lobby;

import dev.parlor.game.Result;
import dev.parlor.game.State;
import dev.parlor.game.Step;
import dev.parlor.game.View;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game that ended before its rules ended it. It still shows its last state. */
record CutShort(State last, Result ending) implements State {
    static State byForfeit(State last, List<String> players, List<Integer> remaining, Event.Left left) {
        List<Double> walkover = IntStream.range(0, players.size())
                .mapToObj(seat -> remaining.contains(seat) ? 1.0 : 0.0)
                .toList();
        String winners = remaining.stream().map(players::get).collect(Collectors.joining(" and "));
        Forfeit.Reason reason = left.forfeit().reason();
        String words = winners + (remaining.size() == 1 ? " WINS! " : " WIN! ") + players.get(left.seat()) + " LOSES! "
                + reason.words();
        return new CutShort(last, new Result(reason.code(), scoresOr(last, walkover), remaining, words));
    }

    static State byAbort(State last, int seats) {
        List<Double> scores = scoresOr(last, Collections.nCopies(seats, 0.0));
        return new CutShort(last, new Result(Result.ABORTED, scores, List.of(), "Aborted! The game was interrupted."));
    }

    private static List<Double> scoresOr(State last, List<Double> otherwise) {
        return last.scoresSoFar().isEmpty() ? otherwise : last.scoresSoFar();
    }

    @Override
    public int turn() {
        return last.turn();
    }

    @Override
    public Step<State> play(String move) {
        return new Step.Illegal<>("the game is over");
    }

    @Override
    public Optional<Result> result() {
        return Optional.of(ending);
    }

    @Override
    public List<String> news(int seat) {
        return List.of();
    }

    @Override
    public View view(int seat) {
        return last.view(seat);
    }

    @Override
    public View publicView() {
        return last.publicView();
    }

    @Override
    public View openView() {
        return last.openView();
    }
}
