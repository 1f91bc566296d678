package dev.parlor.web.internal.table;

import dev.parlor.web.internal.api.Answers;
import dev.parlor.web.internal.api.ApiJson;

/** A request that the lobby will not carry out. The message is for the visitor who made it. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The reasons, each with its HTTP status. */
    public enum Code {
        BAD_INPUT(400),
        FORBIDDEN(403),
        NOT_FOUND(404),
        CONFLICT(409),
        STALE(409),
        TOO_LARGE(413),
        ILLEGAL(422),
        TOO_MANY(429),
        FAULT(500),
        UNAVAILABLE(503);

        private final int status;

        Code(int status) {
            this.status = status;
        }

        public Refusal because(String message) {
            return new Refusal(this, message);
        }
    }

    private final Code code;

    private Refusal(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    public int status() {
        return code.status;
    }

    public Answers.Refused json() {
        return new Answers.Refused(ApiJson.word(code), String.valueOf(getMessage()));
    }
}
