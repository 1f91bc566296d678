package dev.parlor.io.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void textIsQuotedAndNeverAFormulaWhileNumbersStayNumbers() {
        assertThat(Csv.of(List.of("name", "elo"), List.of(List.of("=1+1", -5), List.of("a;@b, \"c\" ", 1.5))))
                .isEqualTo("\ufeffname,elo\r\n\"'=1+1\",-5\r\n\"a;'@b, \"\"c\"\" \",1.5\r\n");
    }
}
