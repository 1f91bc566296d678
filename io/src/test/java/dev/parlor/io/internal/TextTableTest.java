package dev.parlor.io.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTableTest {
    @ParameterizedTest
    @CsvSource({"ann,3", "李雷,4", "한글,4", "ｱ,1", "Zoe\u0308,3", "ก็,1", "🐝,2", "👍🏽,2", "❤️,2", "🇩🇪,2", "👨‍👩‍👧,2"
    })
    void aNameIsPaddedByTheCellsThatItTakes(String name, int cells) {
        TextTable table = new TextTable(List.of(List.of("Player", "Won"), List.of(name, "7")), Set.of(0));

        assertThat(table.lines()).containsExactly("Player  Won", name + " ".repeat(6 - cells) + "    7");
    }

    @Test
    void aLaterRowThatIsTooWideIsNotCut() {
        assertThat(new TextTable(List.of(List.of("a", "12")), Set.of(0)).line(List.of("abc", "1")))
                .isEqualTo("abc   1");
    }
}
