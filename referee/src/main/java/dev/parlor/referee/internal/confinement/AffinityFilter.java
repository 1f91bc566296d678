package dev.parlor.referee.internal.confinement;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A seccomp filter that keeps a program on the cores that it was given. Its calls to choose others do nothing, and
 * report success, so that a library which pins its threads still works. See seccomp(2).
 */
final class AffinityFilter {
    /** The number of {@code sched_setaffinity} on x86-64, i386, ARM64 and ARM, by their codes in linux/audit.h. */
    private static final Map<Integer, Integer> CALL_BY_ARCHITECTURE =
            Map.of(0xc000003e, 203, 0x40000003, 241, 0xc00000b7, 122, 0x40000028, 241);

    private static final int X32_FLAG = 0x40000000;
    private static final int CALL_NUMBER = 0;
    private static final int ARCHITECTURE = 4;
    private static final int LOAD = 0x20;
    private static final int AND = 0x54;
    private static final int IF_EQUAL = 0x15;
    private static final int RETURN = 0x06;
    private static final int SKIP_CALL = 0x00050000;
    private static final int ALLOW_CALL = 0x7fff0000;

    /** The filter's bytes, as escapes for a shell's {@code printf}. */
    static final String FOR_PRINTF = build();

    private AffinityFilter() {}

    private static String build() {
        StringBuilder filter = new StringBuilder();
        CALL_BY_ARCHITECTURE.forEach((architecture, call) -> filter.append(instruction(LOAD, ARCHITECTURE, 0))
                .append(instruction(IF_EQUAL, architecture, 4))
                .append(instruction(LOAD, CALL_NUMBER, 0))
                .append(instruction(AND, ~X32_FLAG, 0))
                .append(instruction(IF_EQUAL, call, 1))
                .append(instruction(RETURN, SKIP_CALL, 0)));
        return filter.append(instruction(RETURN, ALLOW_CALL, 0)).toString();
    }

    private static String instruction(int code, int operand, int skippedIfNotEqual) {
        byte[] bytes = ByteBuffer.allocate(8)
                .order(ByteOrder.nativeOrder())
                .putShort((short) code)
                .put((byte) 0)
                .put((byte) skippedIfNotEqual)
                .putInt(operand)
                .array();
        return IntStream.range(0, bytes.length)
                .mapToObj(index -> "\\" + Integer.toOctalString(Byte.toUnsignedInt(bytes[index])))
                .collect(Collectors.joining());
    }
}
