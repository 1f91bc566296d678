package dev.parlor.tournament.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.game.Chance;
import dev.parlor.store.internal.StoredGame;
import dev.parlor.tournament.internal.Fixture;
import dev.parlor.tournament.internal.definition.Format;
import dev.parlor.tournament.internal.definition.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScheduleTest {
    /** The agent with the highest number is the strongest, so that the file's order does not help it. */
    private static final Comparator<Integer> HIGHEST_WINS = Comparator.naturalOrder();

    static Stream<Plan> everyKindOfPlan() {
        return Stream.of(Format.values())
                .flatMap(format -> Stream.of(2, 4)
                        .flatMap(seats ->
                                Stream.of(1, 2, 3, 4, 5, 6, 7, 9, 13, 33).map(agents -> plan(format, agents, seats))));
    }

    @ParameterizedTest
    @MethodSource("everyKindOfPlan")
    void anyFieldPlaysExactlyTheScheduledGamesAndTheStrongestWins(Plan plan) {
        Schedule schedule = new Schedule(plan);

        List<Fixture> played = playOut(schedule);

        assertThat(played)
                .extracting(Fixture::number)
                .isEqualTo(
                        IntStream.rangeClosed(1, schedule.scheduled()).boxed().toList());
        assertThat(played).allSatisfy(game -> {
            assertThat(game.agents()).hasSize(plan.seats());
            assertThat(game.agents().stream().filter(agent -> agent != Fixture.FILLER))
                    .doesNotHaveDuplicates();
        });
        assertThat(Ranking.of(plan, schedule)).hasSize(plan.agents());
        if (plan.format() != Format.GAUNTLET) {
            assertThat(Ranking.of(plan, schedule).get(0).agent()).isEqualTo(plan.agents() - 1);
        }
    }

    @ParameterizedTest
    @MethodSource("everyKindOfPlan")
    void eachDealOrOpeningIsPlayedFromEverySeat(Plan plan) {
        Map<Object, List<Fixture>> bySeed = playOut(new Schedule(plan)).stream()
                .collect(Collectors.groupingBy(game -> List.of(game.setupSeed(), game.opening(), tableOf(game, plan))));

        for (List<Fixture> set : bySeed.values()) {
            for (int seat = 0; seat < plan.seats(); seat++) {
                int place = seat;
                assertThat(set.stream().map(game -> game.agents().get(place)))
                        .containsExactlyInAnyOrderElementsOf(set.get(0).agents());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void storedGamesAloneGiveTheSameRestOfTheSchedule(Format format) {
        Plan plan = plan(format, 7, 2);
        List<Fixture> whole = playOut(new Schedule(plan));
        for (int stop = 0; stop < whole.size(); stop++) {
            Schedule resumed = new Schedule(plan);
            whole.subList(0, stop).forEach(game -> resumed.add(result(game)));
            whole.subList(0, stop)
                    .forEach(game -> assertThat(resumed.add(result(game))).isFalse());

            assertThat(playOut(resumed)).isEqualTo(whole.subList(stop, whole.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,8", "2,9", "4,5", "4,6", "4,7", "4,12", "4,32"})
    void inARoundRobinAllMeetAndAllPlayEquallyOften(int seats, int agents) {
        Schedule schedule = new Schedule(plan(Format.ROUND_ROBIN, agents, seats));
        playOut(schedule);

        for (int agent = 1; agent < agents; agent++) {
            assertThat(schedule.overall().line(agent).games())
                    .isEqualTo(schedule.overall().line(0).games())
                    .isLessThanOrEqualTo(64);
            for (int other = 0; other < agent; other++) {
                assertThat(schedule.overall().gamesBetween(agent, other)).isPositive();
            }
        }
    }

    @Test
    void withOneGameAPairTheColoursStillBalance() {
        List<Fixture> played = playOut(new Schedule(new Plan(Format.ROUND_ROBIN, 7, 2, 1, 0, Map.of(), 1)));

        assertThat(played.stream()
                        .collect(Collectors.groupingBy(game -> game.agents().get(0), Collectors.counting()))
                        .values())
                .hasSize(7)
                .containsOnly(3L);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void withOneGameAPairNobodyIsLeftWithOneColourInAnyFormat(Format format) {
        for (int agents : List.of(4, 7, 8, 13, 16, 32)) {
            for (int seed = 0; seed < 20; seed++) {
                Schedule schedule = new Schedule(new Plan(format, agents, 2, 1, 3, Map.of(), seed));
                Chance luck = Chance.seeded(seed);
                int[] lead = new int[agents];
                while (!schedule.isFinished()) {
                    Fixture game = schedule.pending().findFirst().orElseThrow();
                    lead[game.agents().get(0)]++;
                    lead[game.agents().get(1)]--;
                    int winner = luck.pick(game.agents());
                    schedule.add(result(game, Comparator.comparing(agent -> agent == winner)));
                }
                // In a bracket, two who are due the same colour can meet, and no other opponent can be chosen.
                int most = format == Format.KNOCKOUT || format == Format.GROUPS ? 3 : 2;
                assertThat(IntStream.of(lead).map(Math::abs).max().orElseThrow())
                        .as("%d agents, seed %d", agents, seed)
                        .isLessThanOrEqualTo(most);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SWISS", "KNOCKOUT", "GROUPS"})
    void whenTheFavouritesWinEachOfEightAgentsHasBothColoursAboutEquallyOften(Format format) {
        Schedule schedule = new Schedule(new Plan(format, 8, 2, 1, 3, Map.of(), 1));
        int[] lead = new int[8];
        while (!schedule.isFinished()) {
            Fixture game = schedule.pending().findFirst().orElseThrow();
            lead[game.agents().get(0)]++;
            lead[game.agents().get(1)]--;
            schedule.add(result(game, Comparator.reverseOrder()));
        }
        assertThat(IntStream.of(lead).map(Math::abs).max().orElseThrow()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GAUNTLET")
    void openingsAreUsedInTurnAndEachByOnePairOfGames(Format format) {
        List<Fixture> played = playOut(new Schedule(new Plan(format, 7, 2, 4, 3, Map.of(), 1)));

        assertThat(played.stream().map(Fixture::opening).sorted())
                .isEqualTo(IntStream.range(0, played.size())
                        .map(game -> game / 2)
                        .boxed()
                        .toList());
    }

    @Test
    void aGauntletGivesEveryOpponentTheSameOpeningsAndDeals() {
        Map<Integer, List<List<Object>>> byOpponent =
                playOut(new Schedule(new Plan(Format.GAUNTLET, 5, 2, 6, 0, Map.of(), 1))).stream()
                        .collect(Collectors.groupingBy(
                                game -> Collections.max(game.agents()),
                                Collectors.mapping(
                                        game -> List.<Object>of(game.opening(), game.setupSeed()),
                                        Collectors.toList())));

        assertThat(byOpponent.values()).hasSize(4).containsOnly(byOpponent.get(1));
        assertThat(Set.copyOf(byOpponent.get(1))).hasSize(3);
    }

    @Test
    void aGauntletsChallengerChangesColourFromOpponentToOpponent() {
        assertThat(playOut(new Schedule(new Plan(Format.GAUNTLET, 5, 2, 1, 0, Map.of(), 1))))
                .extracting(game -> game.agents().indexOf(0))
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void aSwissHasNoRematchAndNoSecondBye() {
        Schedule schedule = new Schedule(new Plan(Format.SWISS, 11, 2, 2, 6, Map.of(), 1));
        playOut(schedule);

        assertThat(schedule.stages().stream()
                        .flatMap(stage -> stage.round().tables().stream())
                        .map(Set::copyOf))
                .hasSize(30)
                .doesNotHaveDuplicates();
        assertThat(schedule.stages().stream().flatMap(stage -> stage.round().byes().stream()))
                .hasSize(6)
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 11)
                        .map(agent -> schedule.overall().line(agent).points())
                        .sum())
                .isEqualTo(36 * 4);
    }

    @Test
    void aKnockoutGivesItsByesToTheTopSeeds() {
        Schedule schedule = new Schedule(plan(Format.KNOCKOUT, 6, 2));

        assertThat(schedule.stages().get(0).round().groups())
                .extracting(Round.Group::members)
                .containsExactly(List.of(0), List.of(3, 4), List.of(1), List.of(2, 5));
    }

    @Test
    void aClassOf32GoesThroughTheCoursesFiveRounds() {
        Plan plan = plan(Format.GROUPS, 32, 2);
        Schedule schedule = new Schedule(plan);
        playOut(schedule);

        assertThat(schedule.stages())
                .extracting(stage -> stage.round().groups().size())
                .containsExactly(8, 4, 2, 1, 2);
        assertThat(schedule.scheduled()).isEqualTo(15 * 12 + 4);
        assertThat(Ranking.of(plan, schedule).subList(0, 2))
                .containsExactly(new Ranking.Place(1, 31), new Ranking.Place(2, 30));
    }

    @Test
    void theGameBetweenThemPartsTwoWithEqualPointsAndACircleSharesItsRank() {
        assertThat(rankingAfter(4, "1>0", "0>2", "0>3", "1>2", "3>1", "2>3"))
                .containsExactly("1:1", "2:0", "3:2", "4:3");
        assertThat(rankingAfter(3, "0>1", "1>2", "2>0")).containsExactly("1:0", "1:1", "1:2");
    }

    private static List<String> rankingAfter(int agents, String... wins) {
        Plan plan = new Plan(Format.ROUND_ROBIN, agents, 2, 1, 0, Map.of(), 1);
        Schedule schedule = new Schedule(plan);
        schedule.pending()
                .toList()
                .forEach(game ->
                        schedule.add(result(game, (one, other) -> List.of(wins).contains(one + ">" + other) ? 1 : -1)));
        return Ranking.of(plan, schedule).stream()
                .map(place -> place.rank() + ":" + place.agent())
                .toList();
    }

    /** All of a gauntlet's tables have the same deals, so there the game's number tells them apart. */
    private static int tableOf(Fixture game, Plan plan) {
        return plan.format() == Format.GAUNTLET
                ? (game.number() - 1) % (new Schedule(plan).scheduled() / plan.gamesPerMeeting())
                : 0;
    }

    private static Plan plan(Format format, int agents, int seats) {
        return new Plan(format, agents, seats, seats, 6, Map.of(), 1);
    }

    private static List<Fixture> playOut(Schedule schedule) {
        List<Fixture> played = new ArrayList<>();
        while (!schedule.isFinished()) {
            played.add(schedule.pending().findFirst().orElseThrow());
            schedule.add(result(played.get(played.size() - 1)));
        }
        return played;
    }

    private static StoredGame result(Fixture game) {
        return result(game, HIGHEST_WINS);
    }

    private static StoredGame result(Fixture game, Comparator<Integer> strength) {
        int winner = Collections.max(game.agents(), strength);
        return new StoredGame(
                game.number(),
                game.agents().stream()
                        .map(agent -> new StoredGame.SeatResult(
                                agent, agent == winner ? 2 : 0, agent == winner ? 1 : 0, null, 1, 1, 1))
                        .toList(),
                false);
    }
}
