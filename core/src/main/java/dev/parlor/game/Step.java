package dev.parlor.game;

import java.util.function.BiFunction;

/**
 * What came of trying a move.
 *
 * @param <S> the kind of state that a legal move leads to
 */
public sealed interface Step<S> {
    /** The move was made. {@code move} is its canonical form. */
    record Legal<S>(S next, String move) implements Step<S> {}

    /** The move was refused. {@code reason} names the broken rule: no capital at its start, and no full stop. */
    record Illegal<S>(String reason) implements Step<S> {}

    /** The same step, with the next state made from the present one and the canonical move. */
    default <T> Step<T> map(BiFunction<? super S, String, ? extends T> next) {
        if (this instanceof Legal<S> legal) {
            return new Legal<>(next.apply(legal.next(), legal.move()), legal.move());
        }
        return new Illegal<>(((Illegal<S>) this).reason());
    }

    /** The next state, or a {@link BadInputException} with the reason. */
    default S orThrow() {
        if (this instanceof Legal<S> legal) {
            return legal.next();
        }
        throw new BadInputException(((Illegal<S>) this).reason());
    }
}
