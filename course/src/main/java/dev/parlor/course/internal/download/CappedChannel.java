package dev.parlor.course.internal.download;

import dev.parlor.game.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** A file of which only so much may be read until the cap is lifted. Closing it leaves the file open. */
final class CappedChannel implements SeekableByteChannel {
    private final SeekableByteChannel file;
    private final String complaint;
    private long bytesLeft;

    CappedChannel(SeekableByteChannel file, long bytes, String complaint) {
        this.file = file;
        this.bytesLeft = bytes;
        this.complaint = complaint;
    }

    void lift() {
        bytesLeft = Long.MAX_VALUE;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        int count = file.read(buffer);
        bytesLeft -= Math.max(count, 0);
        if (bytesLeft < 0) {
            throw new BadInputException(complaint);
        }
        return count;
    }

    @Override
    public long position() throws IOException {
        return file.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        file.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public int write(ByteBuffer buffer) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() {}
}
