package dev.parlor.bench.morris;

import dev.parlor.internal.HasExam;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.board.MoveGenerator;
import dev.parlor.morris.internal.board.Packed;
import dev.parlor.morris.internal.board.Points;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.PracticeNetwork;
import dev.parlor.morris.internal.exam.ExamFile;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.player.Contestant;
import dev.parlor.morris.internal.search.SolvedMoves;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes an exam to tune the search on. It takes from quick games only the positions in which a quick search goes wrong,
 * since the others would take most of the time and tell nothing.
 */
public final class ExamMaker {
    private static final int GAMES_IN_A_BATCH = 20;
    private static final int MOST_RANDOM_OPENING = 4;

    private final Solution solution;
    private final RandomGenerator random;
    private final List<Contestant> players = List.of(
            new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 250),
            new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 1_500),
            new Contestant(PracticeNetwork.INSTANCE, Matchup.FAVOURITE, 6_000),
            new Contestant(Network.shipped(), Matchup.EVEN, 2_000));
    private final List<Contestant> candidates = List.of(
            new Contestant(PracticeNetwork.INSTANCE, Matchup.EVEN, 1_000),
            new Contestant(Network.shipped(), Matchup.EVEN, 150),
            new Contestant(Network.shipped(), Matchup.EVEN, 1_500));

    private ExamMaker(Solution solution, RandomGenerator random) {
        this.solution = solution;
        this.random = random;
    }

    /** Arguments: the exam file to write, and the number of games. */
    public static void main(String[] args) throws IOException {
        Arguments given = Arguments.of(args, "ExamMaker FILE GAMES", 1_000_000);
        Solution solution = Solution.installed();
        List<HasExam.Item> items = IntStream.rangeClosed(0, (given.amount() - 1) / GAMES_IN_A_BATCH)
                .parallel()
                .mapToObj(batch -> new ExamMaker(solution, new SplittableRandom(~batch)))
                .flatMap(maker -> Stream.generate(maker::play).limit(GAMES_IN_A_BATCH))
                .flatMap(List::stream)
                .distinct()
                .toList();
        Files.writeString(given.path(), ExamFile.write(items));
        System.out.println(items.size() + " positions");
    }

    private List<HasExam.Item> play() {
        List<Contestant> sides =
                random.ints(2, 0, players.size()).mapToObj(players::get).toList();
        int opening = 1 + random.nextInt(MOST_RANDOM_OPENING);
        List<HasExam.Item> items = new ArrayList<>();
        int stones = Packed.ownHand(solution.start());
        Position position = Position.parse(".".repeat(Points.COUNT) + " b " + stones + " " + stones + " 0");
        for (int played = 0; !Packed.isOver(Packing.pack(position)); played++) {
            long packed = Packing.pack(position);
            int[] moves = MoveGenerator.legalMoves(packed);
            item(position, packed, moves).ifPresent(items::add);
            int move = played < opening
                    ? moves[random.nextInt(moves.length)]
                    : sides.get(played % 2).choose(packed, moves);
            position = position.play(Packing.unpack(move, position.turn())).orThrow();
        }
        return items;
    }

    /** As in the exam that comes with the game, at least half of the moves have to be errors. */
    private Optional<HasExam.Item> item(Position position, long packed, int[] moves) {
        int result = solution.result(packed);
        if (result == SolvedMoves.LOSS
                || candidates.stream()
                        .map(candidate -> candidate.choose(packed, moves))
                        .distinct()
                        .allMatch(move -> solution.result(packed, move) == result)) {
            return Optional.empty();
        }
        List<String> holding = Arrays.stream(solution.moves(packed).holding())
                .mapToObj(move -> Packing.unpack(move, position.turn()).toString())
                .toList();
        return 2 * holding.size() > moves.length
                ? Optional.empty()
                : Optional.of(
                        new HasExam.Item(position.toString(), result == SolvedMoves.WIN ? "win" : "draw", holding));
    }
}
