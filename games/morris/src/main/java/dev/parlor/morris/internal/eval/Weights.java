package dev.parlor.morris.internal.eval;

import java.io.IOException;
import java.nio.ByteBuffer;

/** All that the trainer has learned, as whole numbers. It is stored in this order, after a mark of the version. */
public final class Weights {
    public static final int WIDTH = 32;

    /** What stands for 1 in a row. */
    public static final int ROW_SCALE = 32;

    /** What stands for 1 among the outputs. */
    public static final int OUTPUT_SCALE = 1024;

    /** The weights of one output: a factor for each hidden unit, and a constant. */
    public static final int PER_OUTPUT = WIDTH + 1;

    public static final int OUTPUTS = Features.SITUATIONS * 2 * PER_OUTPUT;

    private static final int CHANCE_ENTRIES = Chances.Kind.values().length * Chances.ENTRIES;
    private static final int MAGIC = 0x504D4E03; // "PMN", version 3
    private static final int BYTES = Integer.BYTES + Features.ROWS * WIDTH + Short.BYTES * (OUTPUTS + CHANCE_ENTRIES);

    /** {@value #WIDTH} for each row of the {@link Features}. */
    public final byte[] rows = new byte[Features.ROWS * WIDTH];

    /** For each of the {@link Features#SITUATIONS}: those of the win, and then those of the loss. */
    public final short[] outputs = new short[OUTPUTS];

    /** The tables of {@link Chances}. */
    public final short[] chanceTables = new short[CHANCE_ENTRIES];

    public static Weights of(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        if (bytes.remaining() != BYTES || bytes.getInt() != MAGIC) {
            throw new IOException("not a weights file of this version");
        }
        Weights weights = new Weights();
        bytes.get(weights.rows).asShortBuffer().get(weights.outputs).get(weights.chanceTables);
        return weights;
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        bytes.putInt(MAGIC).put(rows).asShortBuffer().put(outputs).put(chanceTables);
        return bytes.array();
    }
}
