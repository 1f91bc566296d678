package dev.parlor.store.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** A loopback proxy for a test's server. Like a firewall, it can drop its connections without telling either end. */
public final class DroppingProxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicReference<String> trigger = new AtomicReference<>();
    private final AtomicInteger drops = new AtomicInteger();
    private final URI server;

    public DroppingProxy(PostgresServer server) throws IOException {
        this.server = URI.create(server.url());
        inBackground(this::accept);
    }

    public String url() {
        return server.toString().replace(":" + server.getPort(), ":" + listener.getLocalPort());
    }

    /** When a client next sends this text, all open connections go silent. Later ones work. */
    public void dropAt(String text) {
        trigger.set(text);
    }

    public boolean hasDropped() {
        return drops.get() > 0;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            Socket upstream = new Socket(InetAddress.getLoopbackAddress(), server.getPort());
            sockets.addAll(List.of(client, upstream));
            int dropsBefore = drops.get();
            inBackground(() -> forward(client, upstream, dropsBefore));
            inBackground(() -> forward(upstream, client, dropsBefore));
        }
    }

    private void forward(Socket from, Socket to, int dropsBefore) throws IOException {
        to.setTcpNoDelay(true);
        byte[] buffer = new byte[1 << 16];
        for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
            String text = trigger.get();
            if (text != null
                    && new String(buffer, 0, count, ISO_8859_1).contains(text)
                    && trigger.compareAndSet(text, null)) {
                drops.incrementAndGet();
            }
            if (drops.get() > dropsBefore) {
                return;
            }
            to.getOutputStream().write(buffer, 0, count);
        }
    }

    private interface Job {
        void run() throws IOException;
    }

    private static void inBackground(Job job) {
        Thread thread = new Thread(() -> {
            try {
                job.run();
            } catch (IOException closed) {
                // The proxy or one of its ends has closed, so there is nothing left to do.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
