package dev.parlor.bench.morris;

import dev.parlor.morris.internal.eval.Matchup;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Positions to learn from, oldest first, each with its value for the side to move: from -1 (lost) to 1 (won). */
final class Samples {
    private static final int BYTES_EACH = Long.BYTES + 1 + Float.BYTES;
    static final List<Matchup> MATCHUPS = List.of(Matchup.values());

    private long[] positions = new long[1024];
    private byte[] matchups = new byte[1024];
    private float[] values = new float[1024];
    private int size;

    static Matchup anyMatchup(RandomGenerator random) {
        return MATCHUPS.get(random.nextInt(MATCHUPS.size()));
    }

    void add(long position, Matchup matchup, double value) {
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, 2 * size);
            matchups = Arrays.copyOf(matchups, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        positions[size] = position;
        matchups[size] = (byte) matchup.index();
        values[size++] = (float) value;
    }

    int size() {
        return size;
    }

    long position(int index) {
        return positions[index];
    }

    Matchup matchup(int index) {
        return MATCHUPS.get(matchups[index]);
    }

    float value(int index) {
        return values[index];
    }

    /** Writes the samples from {@code first} on. The file appears whole or not at all, since a later run reuses it. */
    void write(Path file, int first) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
            for (int i = first; i < size; i++) {
                out.writeLong(positions[i]);
                out.writeByte(matchups[i]);
                out.writeFloat(values[i]);
            }
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    void addFrom(Path file) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (long left = Files.size(file) / BYTES_EACH; left > 0; left--) {
                add(in.readLong(), MATCHUPS.get(in.readByte()), in.readFloat());
            }
        }
    }
}
