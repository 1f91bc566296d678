package dev.parlor.referee.internal;

import dev.parlor.referee.internal.process.Affinity;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The processor cores that a game or a program may use.
 *
 * @param ids as the system numbers them; none if programs are not kept apart
 * @param isExclusive false if other programs have the same cores, so that a program must wait for its turn to use them
 */
public record Cores(List<Integer> ids, boolean isExclusive) {
    /** No restriction: programs run wherever and whenever the system lets them. */
    public static final Cores SHARED = new Cores(List.of(), false);

    public Cores {
        ids = List.copyOf(ids);
    }

    /** The cores that Parlor itself may use, or {@link #SHARED} on a system where it cannot hand them out. */
    public static Cores ofMachine() {
        List<Integer> ids = Affinity.usableCores();
        return ids.isEmpty() ? SHARED : new Cores(ids, true);
    }

    public boolean isShared() {
        return ids.isEmpty();
    }

    /** Parts of equal size. If there are too few cores for that, every part has all of them, and none to itself. */
    public List<Cores> split(int parts) {
        int each = ids.size() / parts;
        return IntStream.range(0, parts)
                .mapToObj(part -> each == 0
                        ? new Cores(ids, false)
                        : new Cores(ids.subList(part * each, (part + 1) * each), isExclusive))
                .toList();
    }
}
