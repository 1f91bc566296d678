package dev.parlor.web.internal.table;

/** A connection to one visitor. Nothing here waits for the network. */
public interface MessageSink {
    void send(String message);

    /** Ends the connection. The visitor will find out what has changed by connecting again. */
    void drop();
}
