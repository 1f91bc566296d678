package dev.parlor.web.internal.table;

/** One connection to a table, and how many log entries and protocol lines it has been sent. */
final class Watcher {
    final MessageSink sink;
    final String fingerprint;
    int logSent;
    int linesSent;

    Watcher(MessageSink sink, Token token) {
        this.sink = sink;
        fingerprint = token.fingerprint();
    }
}
