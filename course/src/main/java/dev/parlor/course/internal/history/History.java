package dev.parlor.course.internal.history;

import dev.parlor.course.internal.download.Student;
import dev.parlor.game.BadInputException;
import dev.parlor.io.internal.JsonBinding;
import dev.parlor.store.internal.CourseStore;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** A course's entries, and the teams and decisions that follow from them. One thread at a time may add to it. */
public final class History {

    private static final int FORMAT = 1;

    private final CourseStore store;
    private final Map<String, Team> teams = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Team> byStudent = new HashMap<>();
    private final List<Entry.Decision> decisions = new ArrayList<>();
    private final Set<Integer> redone = new HashSet<>();
    private final Map<Integer, Entry.Overruled> overruled = new HashMap<>();
    private String courseId = "";

    public History(CourseStore store) {
        this.store = store;
        store.entries().forEach(entry -> apply(JsonBinding.STORED.readValue(entry, Entry.class)));
    }

    public static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS);
    }

    public void add(Entry entry) {
        if (courseId.isEmpty() && !(entry instanceof Entry.Begun)) {
            add(new Entry.Begun(FORMAT, UUID.randomUUID().toString()));
        }
        store.addEntry(JsonBinding.STORED.writerFor(Entry.class).writeValueAsString(entry));
        apply(entry);
    }

    public String courseId() {
        return courseId;
    }

    /** In the order of their names. */
    public List<Team> teams() {
        return List.copyOf(teams.values());
    }

    public Optional<Team> find(String name) {
        return Optional.ofNullable(teams.get(name));
    }

    /** The team of this name in any case, or else a {@link BadInputException}. */
    public Team team(String name) {
        return find(name).orElseThrow(() -> BadInputException.unknown("team", name, teams.keySet()));
    }

    /** The teams that these students last handed in with. */
    public List<Team> teamsOf(List<Student> students) {
        return Team.identities(students).stream()
                .map(byStudent::get)
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparingInt(Team::ordinal))
                .toList();
    }

    /** Oldest first. */
    public List<Entry.Decision> decisions() {
        return List.copyOf(decisions);
    }

    public boolean isRedone(int game) {
        return redone.contains(game);
    }

    public Optional<Entry.Overruled> overruling(int game) {
        return Optional.ofNullable(overruled.get(game))
                .filter(decision -> !decision.points().isEmpty());
    }

    private void apply(Entry entry) {
        if (entry instanceof Entry.Begun begun) {
            if (begun.format() > FORMAT) {
                throw new BadInputException("this course was begun by a newer Parlor");
            }
            courseId = begun.course();
        } else if (entry instanceof Entry.Submitted submitted) {
            submit(submitted);
        } else if (entry instanceof Entry.Built built) {
            team(built.team()).build(built);
        } else if (entry instanceof Entry.Checked checked) {
            team(checked.team()).addCheck(checked);
        } else if (entry instanceof Entry.Decision decision) {
            decide(decision);
        }
    }

    /** A student is in one team only, so that nobody gets two marks. */
    private void submit(Entry.Submitted submitted) {
        int ordinal = teams.size();
        Team team = teams.computeIfAbsent(submitted.team(), name -> new Team(ordinal, name));
        Set<String> identities = Team.identities(submitted.students());
        teamsOf(submitted.students()).forEach(earlier -> earlier.lose(identities));
        byStudent.keySet().removeAll(identities.isEmpty() ? Set.of() : Team.identities(team.students()));
        team.submit(submitted);
        identities.forEach(identity -> byStudent.put(identity, team));
    }

    private void decide(Entry.Decision decision) {
        decisions.add(decision);
        if (decision instanceof Entry.Withdrawn withdrawn) {
            team(withdrawn.team()).setWithdrawn(true);
        } else if (decision instanceof Entry.Reinstated reinstated) {
            team(reinstated.team()).setWithdrawn(false);
        } else if (decision instanceof Entry.Reverted reverted) {
            team(reverted.team()).revertTo(reverted.version());
        } else if (decision instanceof Entry.Adjusted adjusted) {
            team(adjusted.team()).adjust(adjusted);
        } else if (decision instanceof Entry.Redone redo) {
            redone.addAll(redo.games());
            Optional.ofNullable(redo.team()).map(this::team).ifPresent(Team::forgetChecks);
        } else if (decision instanceof Entry.Overruled overruling) {
            overruled.put(overruling.game(), overruling);
        }
    }
}
