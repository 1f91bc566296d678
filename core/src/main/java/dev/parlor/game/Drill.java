package dev.parlor.game;

import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * A rule that programs get wrong, and a way to steer a game to where it applies. {@code parlor check} plays these.
 *
 * @param name the situation, such as "having to capture"
 * @param options the game's options for the drill
 * @param partner makes the bot that takes each of the other seats
 * @param isMet whether a program met the situation, given its view and its answer, which may be any text
 */
public record Drill(
        String name, Map<String, String> options, Function<Chance, Bot> partner, BiPredicate<View, String> isMet) {}
