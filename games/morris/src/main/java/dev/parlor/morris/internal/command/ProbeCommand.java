package dev.parlor.morris.internal.command;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Context;
import dev.parlor.morris.Outcome;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.endgame.Material;
import dev.parlor.morris.internal.endgame.Tablebase;
import dev.parlor.morris.internal.game.Packing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "probe",
        description = {
            "Look positions up in the endgame tables.",
            "Prints win N, loss N or draw for the side to move. N is the fewest moves that must be left before the"
                    + " 20-move draw for that result to hold."
        },
        footer = {"%nExample:", "  parlor morris probe \".b....b.....ob..o...o... b 0 0 0\""})
final class ProbeCommand implements Runnable {
    private static final int WORDS_IN_A_POSITION = 5;

    private final Context context;

    @Parameters(arity = "1..*", paramLabel = "POSITION", description = "Positions that the tables have.")
    List<String> positions = new ArrayList<>();

    ProbeCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Tablebase tables = Tablebase.open(Tablebase.folderIn(context.home()), context.console()::note);
        String all = Text.tidy(String.join(" ", positions))
                .replace(RuleOptions.START, Position.start().toString());
        List<String> words = List.of(all.split(" ", -1));
        List<String> answers = new ArrayList<>();
        for (int first = 0; first < words.size(); first += WORDS_IN_A_POSITION) {
            String text = String.join(" ", words.subList(first, Math.min(first + WORDS_IN_A_POSITION, words.size())));
            try {
                answers.add(answer(Position.parse(text), tables));
            } catch (BadInputException e) {
                throw e.at(Text.quote(text));
            }
        }
        context.console().print(answers);
    }

    private static String answer(Position position, Tablebase tables) {
        if (position.outcome().equals(Optional.of(Outcome.TOO_FEW_STONES))) {
            return "loss 0";
        }
        long packed = Packing.pack(position);
        int value = tables.probe(packed);
        if (value == Tablebase.UNKNOWN) {
            throw new BadInputException(
                    "there is no table for it; run " + Material.of(packed).solveCommand());
        }
        return value == 0 ? "draw" : (value > 0 ? "win " : "loss ") + Math.abs(value);
    }
}
