package dev.parlor.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.game.BadInputException;
import dev.parlor.game.Games;
import dev.parlor.lobby.Forfeit;
import dev.parlor.lobby.GameListener;
import dev.parlor.lobby.GameSession;
import dev.parlor.lobby.Player;
import dev.parlor.sample.Countdown;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordTest {
    private static final Games GAMES = new Games(List.of(new Countdown(2, 4)));

    private final List<Replay.Frame> frames = new ArrayList<>();
    private final String record = play();

    @Test
    void aRecordReplaysToTheSameEventsAndStates() {
        assertThat(RecordReader.read(record, GAMES).frames()).isEqualTo(frames);
    }

    @Test
    void blankLinesSpacingAndLineEndsMakeNoDifference() {
        String resaved = "\r\n" + record.replace("\n", " \r\n\r\n").replace("\":", "\": ");

        assertThat(RecordReader.read(resaved, GAMES).frames()).isEqualTo(frames);
    }

    @Test
    void aRecordCutOffAnywhereReplaysAsFarAsItGoes() {
        for (int length = record.indexOf('\n'); length < record.length(); length++) {
            String start = record.substring(0, length);
            int wholeLines = (int) start.lines()
                    .filter(line -> line.matches(".*\"check\":\"\\w+\"}"))
                    .count();

            List<Replay.Frame> replayed = RecordReader.read(start, GAMES).frames();

            assertThat(replayed).hasSizeGreaterThanOrEqualTo(wholeLines).isEqualTo(frames.subList(0, replayed.size()));
            assertThat(replayed.size()).isLessThanOrEqualTo(wholeLines + 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "take 2"      | "take 4"      | line 2: "take 4" is not legal: a move takes 1 to 3
            "take 2"      | "take 1"      | line 2: the checksum does not match
            "ms":12       | "ms":13       | line 2: the checksum does not match
            "ms":12       | "ms":"12"     | line 2: "ms" holds the wrong kind of value
            "seat":0      | "seat":1      | line 2: bo moves, but it is the turn of ann
            "seat":0      | "seat":7      | line 2: there is no seat 7
            "ms":12,      | "ms":12       | line 2: this is not valid JSON at column
            "ann"         | "eve"         | line 1: the checksum does not match
            "ann"         | "a\\u001bn"   | line 1: the name "a\\x1bn" has a control character
            "version":1   | "version":3   | line 1: this record has format version 3
            "countdown"   | "chess"       | line 1: unknown game: "chess"
            "timeout"     | "bored"       | line 3: unknown reason
            "take 1"      | "take 2"      | line 4: by the rules, this line should be
            "winners":[2] | "winners":[0] | line 6: by the rules, this line should be
            """)
    void anAlteredRecordIsRefusedWithTheLine(String from, String to, String complaint) {
        assertThatThrownBy(() -> RecordReader.read(record.replace(from, to), GAMES))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(complaint);
    }

    @Test
    void nothingMayFollowTheEnd() {
        assertThatThrownBy(
                        () -> RecordReader.read(record + record.lines().toList().get(1), GAMES))
                .hasMessage("line 7: the game is already over");
        assertThatThrownBy(() -> RecordReader.read(record + "{\"event\"", GAMES))
                .hasMessageStartingWith("line 7: this is not valid JSON");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> RecordReader.read("{\"a\":" + "[".repeat(100_000), GAMES))
                .hasMessageStartingWith("line 1: ");
    }

    private String play() {
        StringWriter text = new StringWriter();
        GameListener listener =
                new RecordWriter(text).andThen((event, state) -> frames.add(new Replay.Frame(event, state)));
        GameSession session = new GameSession(GAMES.named("countdown"), Countdown.pileOf(6), listener);
        List<Player> players = Stream.of("ann", "bo", "Zoë")
                .map(name -> new Player(name, session))
                .toList();
        players.forEach(session::join);
        session.start();
        session.play(players.get(0), "take 2", Duration.ofMillis(12));
        session.forfeit(players.get(1), new Forfeit(Forfeit.Reason.TIMEOUT, "slow", "a \"tail\"\nof stderr"));
        session.play(players.get(2), "take 3", Duration.ofMillis(7));
        return text.toString();
    }
}
