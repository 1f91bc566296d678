package dev.parlor.bench.web;

import dev.parlor.web.internal.ClientSocket;
import dev.parlor.web.internal.LobbyClient;
import dev.parlor.web.internal.LobbyClient.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Two sockets at one table, which play given moves when they are told to, and time each. */
final class BusyTable implements AutoCloseable {
    private static final String NUMBER = "\"number\":";

    private final List<String> moves;
    private final List<ClientSocket> seats = new ArrayList<>();
    private final long[] dueAt;
    private final long[] noticedAt;
    private int due;
    private int sent;
    private int noticed;

    BusyTable(LobbyClient lobby, List<String> moves) {
        this.moves = moves;
        dueAt = new long[moves.size()];
        noticedAt = new long[moves.size()];
        Ticket blue = Ticket.of(lobby.create(
                Map.of("game", "laskermorris", "name", "Blue", "clock", 60, "options", Map.of("draw-after", "10000"))));
        Ticket orange = Ticket.of(lobby.post(blue.asSpectator(), "join", Map.of("name", "Orange")));
        seats.add(lobby.follow(blue, message -> hear(0, message)));
        seats.add(lobby.follow(orange, message -> hear(1, message)));
    }

    /** A move is timed from when it was due, so a server that falls behind cannot hide it by slowing the players. */
    synchronized void moveIsDue(long at) {
        dueAt[due++] = at;
        sendIfReady();
    }

    /** The time from each move, past the first few, to the opponent's notice. A lost move takes for ever. */
    synchronized LongStream nanos(int skipped) {
        return LongStream.of(IntStream.range(skipped, moves.size())
                .mapToLong(move -> move < noticed ? noticedAt[move] - dueAt[move] : Long.MAX_VALUE)
                .toArray());
    }

    @Override
    public void close() {
        seats.forEach(ClientSocket::close);
    }

    private synchronized void hear(int seat, String message) {
        if (seat != noticed % 2 && message.contains(NUMBER + (noticed + 1) + ",")) {
            noticedAt[noticed++] = System.nanoTime();
            sendIfReady();
        }
    }

    private void sendIfReady() {
        if (sent < due && sent == noticed) {
            seats.get(sent % 2).move(sent, moves.get(sent));
            sent++;
        }
    }
}
