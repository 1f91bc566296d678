package dev.parlor.tournament.internal.definition;

import java.util.List;
import java.util.Map;

/**
 * All that decides a tournament's schedule, apart from its results.
 *
 * @param agents how many there are; they are numbered from 0, in the order of the file
 * @param seats how many play in one game
 * @param gamesPerMeeting how many games the agents at one table play
 * @param rounds how many a Swiss tournament has
 * @param groups the first round's groups by name, or none if they are to be drawn
 */
public record Plan(
        Format format,
        int agents,
        int seats,
        int gamesPerMeeting,
        int rounds,
        Map<String, List<Integer>> groups,
        long seed) {}
