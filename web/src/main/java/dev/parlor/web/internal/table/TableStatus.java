package dev.parlor.web.internal.table;

/** The stages of a table, in order. */
enum TableStatus {
    WAITING,
    PLAYING,
    OVER;

    /** Refuses a request that is for another stage. */
    void require(TableStatus needed) {
        if (this != needed) {
            throw switch (this) {
                case WAITING -> notStarted();
                case PLAYING ->
                    needed == OVER ? Refusal.Code.CONFLICT.because("This game is not over yet.") : alreadyStarted();
                case OVER -> Refusal.Code.CONFLICT.because("This game is over.");
            };
        }
    }

    static Refusal notStarted() {
        return Refusal.Code.CONFLICT.because("This game has not started.");
    }

    static Refusal alreadyStarted() {
        return Refusal.Code.CONFLICT.because("This game has already started.");
    }
}
