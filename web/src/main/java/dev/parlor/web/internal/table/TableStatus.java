package dev.parlor.web.internal.table;

/** The stages of a table, in order. */
enum TableStatus {
    WAITING,
    PLAYING,
    OVER;

    /** Refuses a request that is for another stage. */
    void require(TableStatus needed) {
        if (this != needed) {
            throw Refusal.Code.CONFLICT.because(
                    switch (this) {
                        case WAITING -> "This game has not started.";
                        case PLAYING ->
                            needed == OVER ? "This game is not over yet." : "This game has already started.";
                        case OVER -> "This game is over.";
                    });
        }
    }
}
