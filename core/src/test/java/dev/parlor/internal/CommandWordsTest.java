package dev.parlor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CommandWordsTest {
    @Test
    void wordsAreSplitAsAPosixShellSplitsThem() {
        assertThat(CommandWords.split("  a\\ b 'c \\ \"' \"d \\\" \\e\"f '' $HOME * ;", false))
                .containsExactly("a b", "c \\ \"", "d \" \\ef", "", "$HOME", "*", ";");
    }

    @Test
    void onWindowsBackslashesSurvive() {
        assertThat(CommandWords.split("C:\\py\\python.exe \"\\\\host\\My Bots\\\" x", true))
                .containsExactly("C:\\py\\python.exe", "\\\\host\\My Bots\\", "x");
    }

    @Test
    void anOpenQuoteOrAnEmptyCommandIsRefused() {
        assertThatThrownBy(() -> CommandWords.split("python3 'a.py"))
                .hasMessageEndingWith("has a ' that is never closed");
        assertThatThrownBy(() -> CommandWords.split(" ")).hasMessage("\" \" is not a command");
    }
}
