package dev.parlor.course.internal.download;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.LongConsumer;
import org.apache.commons.compress.utils.BoundedArchiveInputStream;

/** A scratch file for what can be read only once, or only in order. It is gone when it is closed. */
final class Spool implements AutoCloseable {
    private final Path folder;
    private final FileChannel channel;
    private long size;

    Spool(Path folder) {
        this.folder = folder;
        try {
            Path file = Files.createTempFile(Files.createDirectories(folder), "archive", null);
            channel = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw fault(e);
        }
    }

    /** Reads part of a file without moving its position, so that threads can share it. */
    static InputStream slice(FileChannel channel, long start, long length) {
        return new BoundedArchiveInputStream(start, length) {
            @Override
            protected int read(long position, ByteBuffer buffer) {
                try {
                    return channel.read(buffer, position);
                } catch (IOException e) {
                    throw new HostFault("read an archive from the disk", e);
                }
            }
        };
    }

    FileChannel channel() {
        return channel;
    }

    /**
     * Adds the rest of a stream, and tells {@code meter} of each piece before writing it.
     *
     * @throws IOException only if the stream fails
     */
    Item.Content append(InputStream in, LongConsumer meter) throws IOException {
        long start = size;
        byte[] buffer = new byte[1 << 15];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            meter.accept(count);
            write(ByteBuffer.wrap(buffer, 0, count));
        }
        long length = size - start;
        return () -> slice(channel, start, length);
    }

    private void write(ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                size += channel.write(bytes, size);
            }
        } catch (IOException e) {
            throw fault(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw fault(e);
        }
    }

    private HostFault fault(IOException cause) {
        return new HostFault("write in " + folder, cause);
    }
}
