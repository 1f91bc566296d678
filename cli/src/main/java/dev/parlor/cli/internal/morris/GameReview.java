package dev.parlor.cli.internal.morris;

import dev.parlor.game.Palette.Ink;
import dev.parlor.game.Result;
import dev.parlor.io.internal.Console;
import dev.parlor.lobby.Event;
import dev.parlor.morris.Move;
import dev.parlor.morris.Position;
import dev.parlor.morris.internal.coach.Coach;
import dev.parlor.morris.internal.coach.Judgement;
import dev.parlor.morris.internal.game.MorrisBoard;
import dev.parlor.morris.internal.search.Limits;
import dev.parlor.record.Replay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Goes through a game with the coach. As text, each move is printed as soon as it is judged. */
record GameReview(Replay replay, Coach coach, Limits limits, Console console) {
    private static final int MOVES_SHOWN = 3;

    private record Entry(int number, String player, Position before, Judgement judgement) {}

    void print(boolean json) {
        List<Entry> entries = new ArrayList<>();
        List<Replay.Frame> frames = replay.frames();
        for (int i = 1; i < frames.size(); i++) {
            if (frames.get(i).event() instanceof Event.Moved moved) {
                Position before =
                        MorrisBoard.positionOf(frames.get(i - 1).state().openView());
                Judgement judgement = coach.judge(before, Move.parse(moved.move()), limits);
                Entry entry = new Entry(entries.size() + 1, replay.players().get(moved.seat()), before, judgement);
                entries.add(entry);
                console.print(json ? List.of() : List.of(text(entry)));
            }
        }
        if (json) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("players", replay.players());
            fields.put("moves", entries.stream().map(GameReview::json).toList());
            console.printJson(fields);
        } else {
            console.print(replay.result().map(Result::endLine).orElse("The game stops here, unfinished."));
            replay.players().forEach(player -> console.print(tally(player, entries)));
        }
    }

    private String text(Entry entry) {
        Judgement judgement = entry.judgement();
        int nameWidth = replay.players().stream().mapToInt(String::length).max().orElseThrow();
        String played = String.format(
                Locale.ROOT,
                "%3d. %s%s  %s %11s",
                entry.number(),
                entry.player(),
                " ".repeat(nameWidth - entry.player().length()),
                judgement.played().firstMove(),
                judgement.played().verdict());
        return judgement
                .mark()
                .map(mark -> played + "  " + console.palette().paint(Ink.RED, mark) + "; better ("
                        + judgement.best().verdict() + "): " + Variations.text(judgement.best(), MOVES_SHOWN))
                .orElse(played);
    }

    private static Map<String, Object> json(Entry entry) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("number", entry.number());
        fields.put("player", entry.player());
        fields.put("position", entry.before().toString());
        fields.put("played", Variations.json(entry.judgement().played()));
        fields.put("best", Variations.json(entry.judgement().best()));
        entry.judgement().mark().ifPresent(mark -> fields.put("mark", mark));
        return fields;
    }

    private static String tally(String player, List<Entry> entries) {
        List<String> marks = entries.stream()
                .filter(entry -> entry.player().equals(player))
                .flatMap(entry -> entry.judgement().mark().stream())
                .toList();
        return String.format(
                Locale.ROOT,
                "%s: inaccuracies %d, mistakes %d, blunders %d",
                player,
                Collections.frequency(marks, "inaccuracy"),
                Collections.frequency(marks, "mistake"),
                Collections.frequency(marks, "blunder"));
    }
}
