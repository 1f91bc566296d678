package dev.parlor.testkit;

import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.Palette;
import dev.parlor.game.Result;
import dev.parlor.game.Setup;
import dev.parlor.game.Step;
import dev.parlor.game.board.Board;
import dev.parlor.game.board.BoardGame;
import dev.parlor.game.board.BoardNotation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A game of six moves with a secret that nobody should see, and with one fault built in. */
final class Countdown extends BoardGame {
    private final Fault fault;
    private int starts;

    enum Fault {
        NONE,
        NEVER_ENDS,
        ACCEPTS_ANYTHING,
        REFUSES_CAPITALS,
        REMEMBERS_OTHER_GAMES,
        SHOWS_THE_SECRET,
        MISWRITES_POSITIONS,
        BAD_BUILT_IN
    }

    Countdown(Fault fault) {
        this.fault = fault;
    }

    @Override
    public String id() {
        return "countdown";
    }

    @Override
    public String title() {
        return "Countdown";
    }

    @Override
    public List<String> drawChance(Setup options, int players, Chance chance) {
        return List.of("secret " + chance.nextLong());
    }

    @Override
    protected Board startingBoard(Setup setup) {
        String caption = switch (fault) {
            case SHOWS_THE_SECRET -> setup.chance().toString();
            case REMEMBERS_OTHER_GAMES -> "game " + starts++;
            default -> "";
        };
        return new Count(fault, caption, 6);
    }

    @Override
    protected Optional<BoardNotation> positionNotation() {
        return Optional.of(new BoardNotation() {
            @Override
            public Board read(String text, Setup setup) {
                return new Count(fault, "", Integer.parseInt(text));
            }

            @Override
            public String write(Board board) {
                return String.valueOf(((Count) board).left() + (fault == Fault.MISWRITES_POSITIONS ? 2 : 0));
            }
        });
    }

    @Override
    public boolean looksLikeMove(String line) {
        return line.equalsIgnoreCase("go");
    }

    @Override
    public List<BuiltIn> builtIns() {
        String move = fault == Fault.BAD_BUILT_IN ? "stop" : "go";
        return List.of(
                new BuiltIn("steady", "Always the same.", List.of(), (settings, chance) -> (view, limit) -> move));
    }

    private record Count(Fault fault, String caption, int left) implements Board {
        @Override
        public int turn() {
            return left % 2;
        }

        @Override
        public List<String> legalMoves() {
            return left == 0 ? List.of() : List.of("go");
        }

        @Override
        public Step<Count> play(String move) {
            String read = fault == Fault.REFUSES_CAPITALS ? move : move.toLowerCase(Locale.ROOT);
            return read.equals("go") || fault == Fault.ACCEPTS_ANYTHING
                    ? new Step.Legal<>(new Count(fault, caption, fault == Fault.NEVER_ENDS ? left : left - 1), "go")
                    : new Step.Illegal<>("the only move is go");
        }

        @Override
        public Optional<Result> result(List<String> players) {
            return left == 0 ? Optional.of(Result.draw("zero", "Lift-off!")) : Optional.empty();
        }

        @Override
        public List<String> picture(List<String> players, String lastMove, Palette palette) {
            return List.of(caption, String.valueOf(left));
        }
    }
}
