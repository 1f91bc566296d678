package dev.parlor.bench.morris;

import dev.parlor.game.Bot;
import dev.parlor.game.BotSettings;
import dev.parlor.game.BuiltIn;
import dev.parlor.game.Chance;
import dev.parlor.game.View;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.eval.Matchup;
import dev.parlor.morris.internal.eval.Network;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.game.Packing;
import dev.parlor.morris.internal.search.Engine;
import dev.parlor.morris.internal.search.Heuristic;
import dev.parlor.morris.internal.search.SearchLimits;
import dev.parlor.morris.internal.search.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The bare engine with one thing changed, such as {@code @engine:movetime=5,without=TRAPS}. */
final class EngineVariant implements Bot {
    static final BuiltIn BUILT_IN = new BuiltIn(
            "engine",
            "The engine, for experiments.",
            List.of("movetime", "without", "matchup", "network", "book"),
            EngineVariant::new);

    private static final int TABLE_KILOBYTES_PER_MILLISECOND = 64;

    /** Stands in for a book of deep searches: the first {@code book} moves get this many times the time. */
    private static final int BOOK_TIME_FACTOR = 20;

    private final Engine engine;
    private final Duration moveTime;
    private final Chance chance;
    private int bookMovesLeft;

    private EngineVariant(BotSettings given, Chance chance) {
        int millis = given.number("movetime", 1, 1_000).orElse(5);
        Settings settings = Settings.of(
                        given.text("network").map(EngineVariant::read).orElseGet(Network::shipped))
                .withMatchup(given.text("matchup").map(Matchup::valueOf).orElse(Matchup.FAVOURITE))
                .withTableKilobytes(TABLE_KILOBYTES_PER_MILLISECOND * millis);
        this.engine = new Engine(given.text("without")
                .map(Heuristic::valueOf)
                .map(settings::without)
                .orElse(settings));
        this.moveTime = Duration.ofMillis(millis);
        this.bookMovesLeft = given.number("book", 0, 10).orElse(0);
        this.chance = chance;
    }

    @Override
    public String choose(View view, Duration limit) {
        Position position = MorrisBoard.positionOf(view);
        int[] moves = chance.shuffled(position.legalMoves()).stream()
                .mapToInt(Packing::pack)
                .toArray();
        SearchLimits limits =
                SearchLimits.NONE.withTime(bookMovesLeft-- > 0 ? moveTime.multipliedBy(BOOK_TIME_FACTOR) : moveTime);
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
