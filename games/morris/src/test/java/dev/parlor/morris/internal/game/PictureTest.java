package dev.parlor.morris.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Palette;
import dev.parlor.morris.Positions;
import java.util.List;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final MorrisBoard BOARD = new MorrisBoard(Positions.of("a1 a4 a7", "d5", "o 7 8 0"));

    @Test
    void itShowsStonesHandsTheLastMoveAndTheDrawCount() {
        assertThat(picture(Palette.PLAIN)).isEqualTo("""
                7 [B]----------.-----------.    B Ann: 3 on the board, 7 in hand
                   |           |           |    O Bo: 1 on the board, 8 in hand
                6  |   .-------.-------.   |
                   |   |       |       |   |    Last move: h1 a7 g4
                5  |   |   .---O---.   |   |    Moves without a capture: 0 of 20
                   |   |   |       |   |   |
                4  B---.---.       .---.---x    Bo to move
                   |   |   |       |   |   |
                3  |   |   .---.---.   |   |
                   |   |       |       |   |
                2  |   .-------.-------.   |
                   |           |           |
                1  B-----------.-----------.
                   a   b   c   d   e   f   g""");
    }

    @Test
    void colourAddsNothingButColour() {
        assertThat(picture(Palette.ANSI)).contains(Palette.ANSI.paint(Palette.Ink.ORANGE, "O"));
        assertThat(picture(Palette.ANSI).replaceAll("\u001b\\[[0-9;]*m", "")).isEqualTo(picture(Palette.PLAIN));
    }

    private static String picture(Palette palette) {
        return String.join("\n", BOARD.picture(List.of("Ann", "Bo"), "h1 a7 g4", palette));
    }
}
