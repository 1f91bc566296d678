import dev.parlor.game.BuiltIn;
import dev.parlor.game.GameOption;
import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.Step;
import dev.parlor.game.board.Board;
import dev.parlor.game.board.BoardGame;
import java.util.List;
import java.util.Optional;

/** Take one, two or three sticks. Whoever takes the last one wins. */
public final class Nim extends BoardGame {
    private static final GameOption STICKS = new GameOption("sticks", "N", "21", "The size of the heap.");

    @Override
    public String id() {
        return "nim";
    }

    @Override
    public String title() {
        return "Nim";
    }

    @Override
    protected List<GameOption> boardOptions() {
        return List.of(STICKS);
    }

    @Override
    protected Board startingBoard(Setup setup) {
        return new Heap(setup.number(STICKS, 1, 100), 0);
    }

    @Override
    public boolean looksLikeMove(String line) {
        return line.matches("[0-9]+");
    }

    @Override
    public List<BuiltIn> builtIns() {
        return List.of(new BuiltIn("timid", "Takes one.", List.of(), (settings, chance) -> (view, limit) -> "1"));
    }

    private record Heap(int sticks, int turn) implements Board {
        @Override
        public List<String> legalMoves() {
            return List.of("1", "2", "3").subList(0, Math.min(3, sticks));
        }

        @Override
        public Step<Heap> play(String move) {
            return legalMoves().contains(move)
                    ? new Step.Legal<>(new Heap(sticks - Integer.parseInt(move), 1 - turn), move)
                    : new Step.Illegal<>("take one, two or three of the sticks that are left");
        }

        @Override
        public Optional<Result> result(List<String> players) {
            return sticks == 0
                    ? Optional.of(Result.win(players, 1 - turn, "last", "Took the last!"))
                    : Optional.empty();
        }

        @Override
        public List<String> picture(List<String> players, String lastMove, Palette palette) {
            return List.of("|".repeat(sticks));
        }
    }
}
