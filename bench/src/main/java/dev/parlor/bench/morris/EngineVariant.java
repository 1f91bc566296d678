package dev.parlor.bench.morris;

import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.eval.Stance;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Heuristic;
import dev.parlor.morris.internal.search.Limits;
import dev.parlor.morris.internal.search.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The bare engine with one thing changed, such as {@code @engine:movetime=5,without=ASPIRATION}. */
final class EngineVariant implements Bot {
    static final BuiltIn BUILT_IN = new BuiltIn(
            "engine",
            "The engine, for experiments.",
            List.of("movetime", "without", "stance", "network"),
            EngineVariant::new);

    private static final int TABLE_KILOBYTES_PER_MILLISECOND = 64;

    private final Engine engine;
    private final Limits limits;
    private final Chance chance;

    private EngineVariant(BotSettings given, Chance chance) {
        int millis = given.number("movetime", 1, 1_000).orElse(5);
        Settings settings = Settings.of(
                        given.text("network").map(EngineVariant::read).orElseGet(Network::shipped))
                .withStance(given.text("stance").map(Stance::valueOf).orElse(Stance.FAVOURITE))
                .withTableKilobytes(TABLE_KILOBYTES_PER_MILLISECOND * millis);
        this.engine = new Engine(given.text("without")
                .map(Heuristic::valueOf)
                .map(settings::without)
                .orElse(settings));
        this.limits = Limits.NONE.withTime(Duration.ofMillis(millis));
        this.chance = chance;
    }

    @Override
    public String choose(View view, Duration limit) {
        Position position = MorrisBoard.positionOf(view);
        int[] moves = chance.shuffled(position.legalMoves()).stream()
                .mapToInt(Packing::pack)
                .toArray();
        int best = engine.search(Packing.pack(position), moves, limits).best().firstMove();
        return Packing.unpack(best, position.turn()).toString();
    }

    private static Network read(String file) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            return Network.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
