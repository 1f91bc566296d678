package dev.parlor.tournament.internal.definition;

import java.util.LinkedHashMap;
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
 * @param pairingVersion how colours, openings and deals follow from the rest. A stored tournament keeps its own.
 */
public record Plan(
        Format format,
        int agents,
        int seats,
        int gamesPerMeeting,
        int rounds,
        Map<String, List<Integer>> groups,
        long seed,
        int pairingVersion) {
    private static final int PAIRING_VERSION = 2;

    /** The plan of a new tournament. */
    public Plan(
            Format format,
            int agents,
            int seats,
            int gamesPerMeeting,
            int rounds,
            Map<String, List<Integer>> groups,
            long seed) {
        this(format, agents, seats, gamesPerMeeting, rounds, groups, seed, PAIRING_VERSION);
    }

    /** Enough Swiss rounds for only one agent to be left unbeaten. */
    public static int usualRounds(int agents) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, agents - 1));
    }

    /** Groups with their members' numbers. Members who are not in the field, and groups left empty, are dropped. */
    public static Map<String, List<Integer>> numbered(Map<String, List<String>> groups, List<String> field) {
        Map<String, List<Integer>> numbered = new LinkedHashMap<>();
        groups.forEach((group, members) -> numbered.put(
                group,
                members.stream().filter(field::contains).map(field::indexOf).toList()));
        numbered.values().removeIf(List::isEmpty);
        return numbered;
    }

    /** Whether colours are evened out between rounds. With an even number of games at each table, there is no need. */
    public boolean balancesColours() {
        return pairingVersion >= 2 && seats == 2 && gamesPerMeeting % 2 == 1;
    }

    /** Whether openings are dealt out in turn, rather than each drawn by itself. */
    public boolean sharesOutOpenings() {
        return pairingVersion >= 2;
    }
}
