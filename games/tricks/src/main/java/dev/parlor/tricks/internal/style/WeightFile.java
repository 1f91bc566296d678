package dev.parlor.tricks.internal.style;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The form in which weights ship: a big-endian 16-bit version, then each weight in 16 bits, as 1024ths. */
public final class WeightFile {
    private static final short VERSION = 1;
    private static final float UNIT = 1024;
    private static final int BYTES = Short.BYTES * (1 + CardFeatures.WEIGHTS);
    private static final Map<String, float[]> LOADED = new ConcurrentHashMap<>();

    private WeightFile() {}

    public static byte[] encode(float[] weights) {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES).putShort(VERSION);
        for (float weight : weights) {
            bytes.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight * UNIT))));
        }
        return bytes.array();
    }

    static float[] shipped(String name) {
        return LOADED.computeIfAbsent(name + ".weights", WeightFile::read);
    }

    private static float[] read(String file) {
        try (InputStream in = Objects.requireNonNull(WeightFile.class.getResourceAsStream(file), file)) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
            if (bytes.remaining() != BYTES || bytes.getShort() != VERSION) {
                throw new IllegalStateException(file + " was trained for other features");
            }
            float[] weights = new float[CardFeatures.WEIGHTS];
            for (int i = 0; i < weights.length; i++) {
                weights[i] = bytes.getShort() / UNIT;
            }
            return weights;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
