package dev.parlor.morris;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The files of right answers. */
public final class Conformance {
    private Conformance() {}

    /** The rows of a tab-separated file, without its heading. */
    public static List<List<String>> rows(String name) {
        try (InputStream in = Conformance.class.getResourceAsStream("/conformance/" + name)) {
            List<List<String>> rows = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
            assertThat(rows).isNotEmpty();
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Positions from all stages of the game, none of them over. */
    public static List<Position> livePositions() {
        return rows("morris-moves.tsv").stream()
                .map(row -> Position.parse(row.get(0)))
                .filter(position -> position.outcome().isEmpty())
                .toList();
    }
}
