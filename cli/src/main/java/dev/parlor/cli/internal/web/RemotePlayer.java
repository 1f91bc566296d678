package dev.parlor.cli.internal.web;

import static java.util.Objects.requireNonNull;

import dev.parlor.cli.internal.Parlor;
import dev.parlor.internal.Json;
import dev.parlor.internal.JsonObject;
import dev.parlor.internal.Text;
import dev.parlor.io.internal.Console;
import dev.parlor.lobby.Forfeit;
import dev.parlor.referee.internal.ForfeitText;
import dev.parlor.referee.internal.Seat;
import dev.parlor.web.internal.client.Link;
import dev.parlor.web.internal.client.LobbyClient;
import dev.parlor.web.internal.client.LobbyClient.Ticket;
import dev.parlor.web.internal.table.Limits;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Carries lines between a local program and its seat at a distant table, and finds the way back after a drop. */
final class RemotePlayer implements Seat.Voice {
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Duration GIVE_UP = Duration.ofMinutes(2);
    private static final int NOT_STARTED = -1;

    private final LobbyClient lobby;
    private final Ticket ticket;
    private final Seat program;
    private final Console console;
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private @Nullable Link link;
    private @Nullable Map<String, Object> lastSaid;
    private int number = NOT_STARTED;
    private int saidAt = NOT_STARTED;
    private int linesTold;
    private boolean hasFailed;

    RemotePlayer(LobbyClient lobby, Ticket ticket, Seat program, Console console) {
        this.lobby = lobby;
        this.ticket = ticket;
        this.program = program;
        this.console = console;
    }

    /** Plays until the game is over for this seat, and returns the exit status. */
    int play() {
        program.begin(this);
        long connectedAt = System.nanoTime();
        try {
            while (!status.isDone()) {
                try (Link open = connect()) {
                    while (!isDoneWithin(RETRY) && open.isAlive()) {
                        connectedAt = System.nanoTime();
                    }
                } catch (UncheckedIOException e) {
                    if (System.nanoTime() - connectedAt > GIVE_UP.toNanos()) {
                        throw e;
                    }
                    isDoneWithin(RETRY);
                }
            }
        } catch (InterruptedException e) {
            status.complete(Parlor.FAILED);
        }
        if (status.join() != 0) {
            lobby.post(ticket, "leave", Map.of());
        }
        return status.join();
    }

    @Override
    public synchronized boolean say(String line, long at) {
        if (number == NOT_STARTED) {
            console.note("Ignored, since the game has not started: " + Text.quote(line));
        } else {
            send(Map.of(
                    "type",
                    "move",
                    "number",
                    number,
                    "move",
                    line.substring(0, Math.min(line.length(), Limits.MOVE_LENGTH))));
        }
        return !status.isDone();
    }

    @Override
    public synchronized void fail(Forfeit.Reason reason, String detail) {
        if (number == NOT_STARTED) {
            report("The program stopped before the game began: " + detail);
            status.complete(Parlor.FAILED);
        } else {
            hasFailed = true;
            send(Map.of("type", "fail", "reason", reason.code(), "detail", detail));
        }
    }

    private synchronized Link connect() {
        link = lobby.follow(ticket, this::hear);
        if (lastSaid != null && (hasFailed || saidAt == number)) {
            link.send(lastSaid);
        }
        return link;
    }

    private void send(Map<String, Object> message) {
        lastSaid = message;
        saidAt = number;
        if (link != null) {
            link.send(message);
        }
    }

    private synchronized void hear(String text) {
        JsonObject message = Json.readObject(text);
        if (status.isDone()) {
            return;
        }
        if (message.text("type").equals("table") && !message.text("status").equals("waiting")) {
            follow(message);
        } else if (message.has("error") && message.text("error").equals("not-found")) {
            console.note(Text.escape(message.text("message")));
            status.complete(Parlor.FAILED);
        } else if (message.has("error") && message.text("error").equals("unavailable")) {
            requireNonNull(link).close();
        }
    }

    private void follow(JsonObject table) {
        number = table.number("number");
        // After a drop the server sends every line again, and the program must hear each only once.
        List<String> sent = table.object("lines").texts("items");
        int from = table.object("lines").number("from");
        List<String> news = new ArrayList<>(sent.subList(Math.min(sent.size(), linesTold - from), sent.size()));
        linesTold += news.size();

        Optional<JsonObject> forfeit = table.object("log").objects("items").stream()
                .filter(entry -> entry.has("left") && entry.number("seat") == table.number("you"))
                .findFirst();
        boolean isOver = table.has("result") || forfeit.isPresent();
        boolean hasEndLine =
                isOver && !news.isEmpty() && news.get(news.size() - 1).startsWith("END");
        String endLine = hasEndLine ? news.remove(news.size() - 1) : "END";
        if (!news.isEmpty()) {
            program.tell(news);
        }
        if (isOver) {
            forfeit.ifPresent(
                    entry -> report("The program forfeits (" + entry.text("left") + "): " + entry.text("detail")));
            program.dismiss(endLine);
            console.print(Text.escape(endLine));
            status.complete(0);
        }
    }

    private void report(String problem) {
        console.note(Text.escape(problem));
        ForfeitText.stderrLines(new Forfeit(Forfeit.Reason.CRASH, problem, program.stderr()))
                .forEach(console::note);
    }

    private boolean isDoneWithin(Duration time) throws InterruptedException {
        try {
            status.get(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException notYet) {
            return false;
        }
        return true;
    }
}
