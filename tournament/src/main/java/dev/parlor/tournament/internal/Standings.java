package dev.parlor.tournament.internal;

import dev.parlor.game.Games;
import dev.parlor.tournament.internal.report.CsvReport;
import dev.parlor.tournament.internal.report.ForfeitNotes;
import dev.parlor.tournament.internal.report.HtmlReport;
import dev.parlor.tournament.internal.report.Report;
import dev.parlor.tournament.internal.report.TextReport;
import dev.parlor.tournament.internal.schedule.Schedule;
import java.util.List;

/** Where a tournament's stored games leave it, in each form of report. It is for one thread at a time. */
public final class Standings {
    private final Tournament tournament;
    private final Schedule schedule;

    public Standings(Tournament tournament) {
        this.tournament = tournament;
        schedule = new Schedule(tournament.definition().plan());
        catchUp();
    }

    /** Reads the games that have been stored since it last looked. */
    public Standings catchUp() {
        if (!schedule.isFinished()) {
            tournament.store().forEachGame(tournament.id(), schedule.firstPending(), schedule::add);
        }
        return this;
    }

    public Tournament tournament() {
        return tournament;
    }

    public int played() {
        return schedule.played();
    }

    public int scheduled() {
        return schedule.scheduled();
    }

    public boolean isFinished() {
        return schedule.isFinished();
    }

    /** The heading, and a line for each agent. */
    public List<String> table() {
        return TextReport.table(report());
    }

    /** The table, with the rounds and each agent's first forfeit of each kind. */
    public List<String> text(Games games) {
        Report report = report();
        return TextReport.full(report, new ForfeitNotes(report, games, 1));
    }

    /** {@code forfeits} says how many of each kind are explained for each agent. */
    public JsonReport json(Games games, int forfeits) {
        Report report = report();
        return JsonReport.of(report, new ForfeitNotes(report, games, forfeits));
    }

    public String html(Games games, int forfeits) {
        Report report = report();
        return HtmlReport.of(report, new ForfeitNotes(report, games, forfeits));
    }

    public String csv() {
        return CsvReport.of(report());
    }

    Schedule schedule() {
        return schedule;
    }

    private Report report() {
        return Report.of(tournament, schedule);
    }
}
