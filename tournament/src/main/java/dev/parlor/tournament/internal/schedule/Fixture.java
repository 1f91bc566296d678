package dev.parlor.tournament.internal.schedule;

import java.util.List;

/**
 * One scheduled game.
 *
 * @param number its stable id within the tournament, from 1
 * @param agents in seat order
 * @param setupSeed decides its deal or opening, which it shares with the games that only turn its table
 */
public record Fixture(int number, List<Integer> agents, long setupSeed) {}
