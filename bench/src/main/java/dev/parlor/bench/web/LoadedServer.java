package dev.parlor.bench.web;

import dev.parlor.game.Games;
import dev.parlor.store.internal.Database;
import dev.parlor.store.internal.DatabaseUrl;
import dev.parlor.store.internal.TableStore;
import dev.parlor.web.internal.WebServer;
import dev.parlor.web.internal.http.Address;
import dev.parlor.web.internal.table.House;
import dev.parlor.web.internal.table.Limits;
import dev.parlor.web.internal.table.Lobby;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The lobby as {@code parlor serve} runs it, but with room for a crowd from one address. It ends with its input. */
public final class LoadedServer {
    private LoadedServer() {}

    /** Prints its port; then, after a line of input, the most heap that it has used and what is still live, in MiB. */
    public static void main(String[] args) throws IOException {
        Games games = Games.load(LoadedServer.class.getClassLoader());
        try (Database database = Database.open(DatabaseUrl.in(Path.of(args[0])))) {
            Limits limits = Limits.DEFAULT.withPerAddress(100);
            House house = new House(games, List.of(), TableStore.in(database), limits, House.DEFAULT_TIME);
            try (WebServer server = new WebServer(Address.loopback(0), new Lobby(house), Optional.empty())) {
                System.out.println(server.port());
                System.in.read();
                long peak = heap(pool -> pool.getPeakUsage().getUsed());
                System.gc();
                System.out.println(
                        (peak >> 20) + " " + (heap(pool -> pool.getUsage().getUsed()) >> 20));
            }
        }
    }

    private static long heap(ToLongFunction<MemoryPoolMXBean> bytes) {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(bytes)
                .sum();
    }
}
