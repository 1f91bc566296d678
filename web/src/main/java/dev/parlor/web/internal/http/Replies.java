package dev.parlor.web.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.web.internal.api.ApiJson;
import dev.parlor.web.internal.table.FailureLog;
import dev.parlor.web.internal.table.Refusal;
import io.javalin.http.Context;

/** How the API answers, when it works and when it does not. */
final class Replies {
    private Replies() {}

    static void json(Context request, Record body) {
        request.contentType("application/json").result(ApiJson.write(body).getBytes(UTF_8));
    }

    static void refuse(Exception problem, Context request) {
        Refusal refusal = refusalFor(problem);
        json(request.status(refusal.status()), refusal.json());
    }

    static Refusal refusalFor(Exception problem) {
        if (problem instanceof Refusal refusal) {
            return refusal;
        }
        if (problem instanceof BadInputException) {
            return Refusal.Code.BAD_INPUT.because(String.valueOf(problem.getMessage()));
        }
        FailureLog.add("A request failed", problem);
        return Refusal.Code.FAULT.because("Something went wrong on the server. Its log says what.");
    }
}
