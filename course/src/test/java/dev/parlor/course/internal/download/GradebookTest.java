package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
    private static final String EXPORT = """
            Student,ID,SIS User ID,SIS Login ID,Section,Notes,Morris (501),Quiz (502),Quiz (503),Labs Current Score,Final Score
            ,,,,,,Manual Posting,,,,
                Points Possible,,,,,(read only),100.00,10.00,10.00,(read only),(read only)
            "Sample, Amy",11,0071,amy@example.edu,A,"said ""hi""\",,9.50,,95.00,47.50
            "Sample, Bö",12,11,bo,A,=1+1,3.00,EX,,,
            "Sample, Cy",13,73,cy,A,,4.00,N/A,,,
            "Student, Test",99,,0a1b,A,,,,,,
            """;

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"morris", " MORRIS (501)"})
    void onlyTheMarkedCellsChange(String column) throws IOException {
        Gradebook.Filled filled = fill("\ufeff" + EXPORT, column, "11", "87.50", "12", "1E+2", "404", "1");
        assertThat(filled.csv().replace("\"", ""))
                .isEqualTo(
                        EXPORT.replace("\"", "").replace(",,9.50", ",87.5,9.50").replace(",3.00,", ",100,"));
        assertThat(filled.csv()).contains("\"Sample, Amy\"", "\"said \"\"hi\"\"\"");
        assertThat(filled.studentsWithoutMarks()).containsExactly("Sample, Cy");
        assertThat(filled.idsNotFound()).containsExactly("404");
        assertThat(filled.notes()).containsExactly("replaced 1 mark that \"Morris (501)\" already had");
    }

    @Test
    void aNewColumnGoesBeforeTheTotalsWithItsPoints() throws IOException {
        assertThat(fill(EXPORT, "Arena", "13", "5").csv())
                .contains("Quiz (503),Arena,Labs Current Score", "10.00,10.00,100,(read only)", "N/A,,5,,\n");
        assertThat(fill("Student,ID,Section\nAmy,11,A\n", "Arena", "11", "5").csv())
                .isEqualTo("Student,ID,Section,Arena\nPoints Possible,,,100\nAmy,11,A,5\n");
    }

    @Test
    void semicolonsAndDecimalCommasStay() throws IOException {
        String export =
                "LastName;FirstName;ID;SIS Login ID;Section;Morris (1)\nPoints Possible;;;;;100,00\nSample;Amy;11;amy;A;%s\nSample;Bo;12;bo;A;\n";
        Gradebook.Filled filled = fill(export.formatted(""), "Morris", "AMY", "7.25");
        assertThat(filled.csv()).isEqualTo(export.formatted("7,25"));
        assertThat(filled.studentsWithoutMarks()).containsExactly("Sample, Bo");
    }

    @Test
    void whatASpreadsheetSavedBecomesWhatCanvasReads() throws IOException {
        Path file = Files.writeString(
                temp.resolve("saved.txt"),
                "Term 1\r\nStudent\tID\tSIS User ID\tSection\tM (1)\t\r\n\r\nPoints Possible\t\t\t\t1\r\nZoë\t11\t71\tA\r\n",
                UTF_16);
        assertThat(Gradebook.fill(file, "M", Map.of("0071", BigDecimal.ONE), BigDecimal.ONE)
                        .csv())
                .isEqualTo("Student,ID,SIS User ID,Section,M (1)\nPoints Possible,,,,1\nZoë,11,71,A,1\n");
    }

    @Test
    void retypedKeywordsAreSpelledAsCanvasNeedsThem() throws IOException {
        assertThat(fill("STUDENT,id,section,M (1)\npoints\u00a0possible,,,100\nAmy,11.0,A,\n", "M", "11", "5")
                        .csv())
                .isEqualTo("Student,ID,Section,M (1)\nPoints Possible,,,100\nAmy,11.0,A,5\n");
    }

    @Test
    void anIdInTwoColumnsIsReadLikeTheOthers() throws IOException {
        assertThat(fill(EXPORT, "Morris", "11", "1", "73", "2").studentsWithoutMarks())
                .containsExactly("Sample, Amy");
        assertThatThrownBy(() -> fill(EXPORT, "Morris", "11", "1"))
                .hasMessageContaining("one student's ID and another's SIS User ID");
    }

    @Test
    void anExcuseAndOtherPointsStayWithANote() throws IOException {
        Gradebook.Filled filled = fill(EXPORT, "Quiz (502)", "12", "1");
        assertThat(filled.csv()).contains(",EX,", "100.00,10.00,10.00");
        assertThat(filled.notes())
                .containsExactly(
                        "\"Quiz (502)\" is out of 10.00 in Canvas, but these marks are out of 100",
                        "Sample, Bö is excused in Canvas, and stays so");
    }

    @ParameterizedTest
    @CsvSource({
        "Quiz, with its number",
        "Morris (9), Did you mean",
        "Final Score, takes no marks",
        "id, takes no marks",
        "Notes, takes no marks",
        "My Final Grade, totals",
        "' ', needs a name"
    })
    void aColumnThatCanvasWouldMisreadIsRefused(String column, String reason) {
        assertThatThrownBy(() -> fill(EXPORT, column, "13", "1"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Name,Mark\nAmy,1",
                "Student,ID,Mark",
                "Student,ID,Section\n\"Amy,1,A",
                "Student,ID,Section\nSample, Amy,1,A"
            })
    void anotherFileIsRefused(String text) {
        assertThatThrownBy(() -> fill(text, "Morris"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("export.csv");
    }

    private Gradebook.Filled fill(String export, String column, String... idsAndMarks) throws IOException {
        Map<String, BigDecimal> marks = new HashMap<>();
        for (int at = 0; at < idsAndMarks.length; at += 2) {
            marks.put(idsAndMarks[at], new BigDecimal(idsAndMarks[at + 1]));
        }
        return Gradebook.fill(
                Files.writeString(temp.resolve("export.csv"), export), column, marks, new BigDecimal(100));
    }
}
