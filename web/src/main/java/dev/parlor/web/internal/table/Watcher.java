package dev.parlor.web.internal.table;

/** One connection to a table, and how much of the table's two growing lists it has been sent. */
final class Watcher {
    final Channel channel;
    final String fingerprint;
    int logSent;
    int linesSent;

    Watcher(Channel channel, Token token) {
        this.channel = channel;
        fingerprint = token.fingerprint();
    }
}
