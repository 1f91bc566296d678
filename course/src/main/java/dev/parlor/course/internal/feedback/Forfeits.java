package dev.parlor.course.internal.feedback;

import dev.parlor.game.Games;
import dev.parlor.internal.Text;
import dev.parlor.lobby.Forfeit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A team's forfeits by the rule that was broken, with repeats of one fault shown once. */
final class Forfeits {
    private static final int READ_FOR_A_RULE = 100;
    private static final int FAULTS_FOR_A_RULE = 5;
    private static final int STDERR_BYTES = 4_000;
    private static final int DETAIL_BYTES = 2_000;

    /** What differs between repeats: the legal moves, what the program wrote, numbers, and short words such as "a1". */
    private static final Pattern PARTICULARS = Pattern.compile("Legal moves:.*|\"[^\"]*+\"|\\b\\w{1,2}\\b|\\P{L}");

    /** {@code unexplained} counts the forfeits that are in none of the faults. */
    record BrokenRule(String title, String rule, String count, List<Fault> faults, int unexplained) {}

    /** The detail and the stderr are those of the first game. */
    record Fault(String detail, String stderr, String count, List<GameTables.Link> games) {}

    private record Wording(String title, String rule) {}

    private record Repeats(Forfeit first, List<Feedback.Game> games) {}

    private final Feedback feedback;
    private final Games games;
    private final Replays replays;
    private final TextAllowance room = new TextAllowance(150_000);

    Forfeits(Feedback feedback, Games games, Replays replays) {
        this.feedback = feedback;
        this.games = games;
        this.replays = replays;
    }

    /** The rule that cost the most games comes first. */
    List<BrokenRule> byRule() {
        return Stream.of(Forfeit.Reason.values())
                .map(reason -> Map.entry(
                        reason,
                        feedback.games().stream()
                                .filter(game -> reason.code().equals(game.forfeit()))
                                .toList()))
                .filter(lost -> !lost.getValue().isEmpty())
                .sorted(Comparator.comparingInt(lost -> -lost.getValue().size()))
                .map(lost -> explain(lost.getKey(), lost.getValue()))
                .toList();
    }

    private BrokenRule explain(Forfeit.Reason reason, List<Feedback.Game> lost) {
        Map<String, Repeats> byFault = new LinkedHashMap<>();
        lost.stream()
                .sorted(Comparator.comparing(game -> !replays.has(game.number())))
                .limit(READ_FOR_A_RULE)
                .forEachOrdered(game -> TeamGame.read(feedback, game, games)
                        .flatMap(TeamGame::forfeit)
                        .ifPresent(forfeit -> byFault.computeIfAbsent(
                                        gist(forfeit), unused -> new Repeats(forfeit, new ArrayList<>()))
                                .games()
                                .add(game)));
        List<Fault> faults = byFault.values().stream()
                .sorted(Comparator.comparingInt(repeats -> -repeats.games().size()))
                .limit(FAULTS_FOR_A_RULE)
                .map(this::fault)
                .toList();
        int explained = faults.stream().mapToInt(fault -> fault.games().size()).sum();
        Wording wording = wording(reason);
        return new BrokenRule(
                wording.title(), wording.rule(), Text.count(lost.size(), "game"), faults, lost.size() - explained);
    }

    private Fault fault(Repeats repeats) {
        return new Fault(
                room.start(repeats.first().detail(), DETAIL_BYTES),
                room.end(repeats.first().stderr(), STDERR_BYTES),
                Text.count(repeats.games().size(), "game"),
                repeats.games().stream()
                        .map(game -> GameTables.Link.to(game, replays))
                        .toList());
    }

    /** The referee says the same of every crash, so it is the last line of stderr that tells them apart. */
    private static String gist(Forfeit forfeit) {
        String stderr = forfeit.stderr().strip();
        String lastWords =
                forfeit.reason() == Forfeit.Reason.CRASH ? stderr.substring(stderr.lastIndexOf('\n') + 1) : "";
        return PARTICULARS.matcher(forfeit.detail() + "\n" + lastWords).replaceAll("");
    }

    private static Wording wording(Forfeit.Reason reason) {
        return switch (reason) {
            case TIMEOUT ->
                new Wording(
                        "Out of time",
                        "A move must arrive within the time limit, as a whole line that has been flushed.");
            case CRASH ->
                new Wording("Crashed", "A program must keep running, with its output open, until the game is over.");
            case INVALID ->
                new Wording(
                        "Invalid move",
                        "Each line on standard output must be a legal move. Anything else belongs on stderr.");
            case OUT_OF_ORDER ->
                new Wording(
                        "Moved out of turn", "A program must write one move on its turn, and none at any other time.");
            case LEFT -> new Wording("Left the game", "A player must stay until the game is over.");
        };
    }
}
