package dev.parlor.web.internal.http;

import static java.util.Objects.requireNonNull;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.Text;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.store.internal.TournamentStore;
import dev.parlor.tournament.internal.Tournament;
import dev.parlor.tournament.internal.play.Conditions;
import dev.parlor.tournament.internal.report.ForfeitNotes;
import dev.parlor.tournament.internal.report.JsonReport;
import dev.parlor.tournament.internal.report.Report;
import dev.parlor.tournament.internal.schedule.Ledger;
import dev.parlor.web.internal.table.Catalogue;
import dev.parlor.web.internal.table.Fields;
import dev.parlor.web.internal.table.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tournaments in the database, whichever process is playing them. One request is answered at a time. */
final class TournamentRoutes {
    private static final String TOURNAMENTS = Routes.API + "/tournaments";
    private static final String TOURNAMENT = TOURNAMENTS + "/{id}";
    private static final int MOST_TOURNAMENTS = 50;
    private static final int PAGE = 50;

    private final Optional<TournamentStore> store;
    private final Catalogue catalogue;

    /** Kept so that a page which is following a tournament costs only the games that are new. */
    private final Map<Integer, Ledger> ledgers = new HashMap<>();

    TournamentRoutes(Optional<TournamentStore> store, Catalogue catalogue) {
        this.store = store;
        this.catalogue = catalogue;
    }

    void addTo(RoutesConfig routes, ReplayRoutes replays) {
        routes.get(TOURNAMENTS, request -> Replies.json(request, list()));
        routes.get(TOURNAMENT, request -> Replies.json(request, report(tournament(request))));
        routes.get(TOURNAMENT + "/games", request -> Replies.json(request, games(request)));
        replays.addTo(routes, TOURNAMENT + "/games/{game}", this::record);
    }

    private synchronized Fields list() {
        List<Fields> newest = store.stream()
                .flatMap(all -> all.all().stream().limit(MOST_TOURNAMENTS).map(stored -> Tournament.of(all, stored)))
                .map(this::summary)
                .toList();
        return new Fields().with("tournaments", newest);
    }

    private Fields summary(Tournament tournament) {
        Ledger ledger = ledger(tournament);
        return new Fields()
                .with("id", tournament.id())
                .with("title", tournament.definition().title())
                .with("game", tournament.definition().conditions().gameId())
                .with("format", tournament.definition().plan().format().code())
                .with("startedAt", tournament.startedAt())
                .with("players", tournament.definition().agents().size())
                .with("games", ledger.played())
                .with("scheduled", ledger.scheduled())
                .with("finished", ledger.isFinished());
    }

    private synchronized Fields report(Tournament tournament) {
        Fields summary = summary(tournament);
        Report report = Report.of(tournament, requireNonNull(ledgers.get(tournament.id())));
        // No forfeit is explained here: its detail can list a hand.
        return summary.withAll(JsonReport.of(report, new ForfeitNotes(report, catalogue.games(), 0)))
                .with("sealed", isSealed(tournament));
    }

    /** A page of finished games, the newest first. */
    private synchronized Fields games(Context request) {
        Tournament tournament = tournament(request);
        List<String> names = tournament.definition().names();
        String limit = request.queryParam("before");
        int before = limit == null ? Integer.MAX_VALUE : number("before", limit);
        List<Integer> wanted = new ArrayList<>();
        for (String name : request.queryParams("player")) {
            if (!names.contains(name)) {
                throw BadInputException.unknown("player", name, names);
            }
            wanted.add(names.indexOf(name));
        }
        int from = wanted.isEmpty() ? Math.min(before, ledger(tournament).firstPending()) - PAGE - 1 : 1;
        Deque<StoredGame> page = new ArrayDeque<>();
        tournament.store().forEachGame(tournament.id(), from, game -> {
            List<Integer> seated =
                    game.seats().stream().map(StoredGame.SeatResult::agent).toList();
            if (game.number() < before && seated.containsAll(wanted)) {
                page.addFirst(game);
            }
            if (page.size() > PAGE + 1) {
                page.removeLast();
            }
        });
        return new Fields()
                .with(
                        "games",
                        page.stream()
                                .limit(PAGE)
                                .map(game -> JsonReport.game(names, game))
                                .toList())
                .with("more", page.size() > PAGE);
    }

    private synchronized String record(Context request) {
        Tournament tournament = tournament(request);
        if (isSealed(tournament)) {
            throw Refusal.Code.CONFLICT.because(
                    "Its deal may be played again, so this game is sealed until the tournament is over.");
        }
        return tournament
                .store()
                .record(tournament.id(), number("the game", request.pathParam("game")))
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because("That game has not been played."));
    }

    /** Each deal is played from every seat, so one game's record gives away the hands of games to come. */
    private boolean isSealed(Tournament tournament) {
        Conditions conditions = tournament.definition().conditions();
        return !ledger(tournament).isFinished()
                && !conditions
                        .setup(catalogue.game(conditions.gameId()), 0)
                        .chance()
                        .isEmpty();
    }

    private Tournament tournament(Context request) {
        int id = number("the tournament", request.pathParam("id"));
        return store.flatMap(all -> all.byId(id).map(stored -> Tournament.of(all, stored)))
                .orElseThrow(() -> Refusal.Code.NOT_FOUND.because("There is no such tournament."));
    }

    private Ledger ledger(Tournament tournament) {
        Ledger ledger = ledgers.computeIfAbsent(
                tournament.id(), id -> new Ledger(tournament.definition().plan()));
        if (!ledger.isFinished()) {
            tournament.store().forEachGame(tournament.id(), ledger.firstPending(), ledger::add);
        }
        return ledger;
    }

    private static int number(String what, String text) {
        return (int) Text.wholeNumber(what, text, 0, Integer.MAX_VALUE);
    }
}
