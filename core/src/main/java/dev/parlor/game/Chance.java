package dev.parlor.game;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** A source of randomness, handed to whatever needs one. It is for one thread. */
@FunctionalInterface
public interface Chance {
    long nextLong();

    /** SplitMix64, written out here so that a seed gives the same games on every JDK and in every release. */
    static Chance seeded(long seed) {
        return new Chance() {
            private long counter = seed;

            @Override
            public long nextLong() {
                counter += 0x9e3779b97f4a7c15L;
                long bits = (counter ^ (counter >>> 30)) * 0xbf58476d1ce4e5b9L;
                bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
                return bits ^ (bits >>> 31);
            }
        };
    }

    /** A source whose past output gives nothing away about the rest. */
    static Chance secure() {
        return new SecureRandom()::nextLong;
    }

    /** A number from 0 up to, but not including, the bound. Its bias is below one in 2^32. */
    default int below(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    default <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** A copy of the items in a uniformly random order. */
    default <T> List<T> shuffled(Collection<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, below(last + 1));
        }
        return order;
    }
}
