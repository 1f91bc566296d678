package dev.parlor.course.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parlor.internal.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * Reads submission_metadata.yml. Most of that file is the autograder's output, which quotes the teams' programs and may
 * be of any size. So those parts are dropped, and each submission is parsed alone: a bad one costs only itself.
 */
final class GradescopeMetadata {
    static final String FILE_NAME = "submission_metadata.yml";

    private static final Pattern SUBMISSION = Pattern.compile("[\"']?\\w[\\w. -]*[\"']?:\\s*");
    private static final Pattern FIELD = Pattern.compile(" {2}[\"']?:?(\\w+)[\"']?:(\\s|$)");
    private static final Pattern DOCUMENT_MARK = Pattern.compile("(\\ufeff?---|\\.\\.\\.)\\s*");
    private static final Pattern TIME = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[ T]([\\d:.]+) ?(Z|UTC|[+-][\\d:]+)?");
    private static final YAMLMapper YAML = new YAMLMapper();

    private GradescopeMetadata() {}

    /** @param key the name of the submission's folder */
    record Entry(String key, List<Student> students, Optional<Instant> submittedAt) {}

    // Ruby writes its symbols with a colon in front.
    record Fields(
            @JsonProperty(":submitters") @JsonAlias("submitters") @Nullable
            List<@Nullable Submitter> submitters,

            @JsonProperty(":created_at") @JsonAlias("created_at") @Nullable
            JsonNode createdAt) {}

    record Submitter(
            @JsonProperty(":name") @JsonAlias("name") @Nullable
            String name,

            @JsonProperty(":sid") @JsonAlias("sid") @Nullable
            String sid,

            @JsonProperty(":email") @JsonAlias("email") @Nullable
            String email) {}

    static List<Entry> read(Item.File file, Consumer<String> notes) throws IOException {
        List<Entry> entries = new ArrayList<>();
        StringBuilder block = new StringBuilder();
        boolean isWanted = true;
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(file.content().open(), UTF_8))) {
            for (String next = lines.readLine(); next != null; next = lines.readLine()) {
                String line = next.replace("\ufeff", "");
                Matcher field = FIELD.matcher(line);
                if (SUBMISSION.matcher(line).matches()) {
                    entries.addAll(parse(block.toString(), notes));
                    block.setLength(0);
                    isWanted = true;
                } else if (field.lookingAt()) {
                    isWanted = !Set.of("results", "history").contains(field.group(1));
                }
                if (isWanted && !DOCUMENT_MARK.matcher(line).matches()) {
                    block.append(line).append('\n');
                }
            }
        }
        entries.addAll(parse(block.toString(), notes));
        return entries;
    }

    private static List<Entry> parse(String block, Consumer<String> notes) {
        if (block.lines().allMatch(line -> line.isBlank() || line.startsWith("#"))) {
            return List.of();
        }
        try {
            Map<String, @Nullable Fields> byKey = YAML.readValue(block, new TypeReference<>() {});
            List<Entry> entries = new ArrayList<>();
            Objects.requireNonNullElse(byKey, Map.<String, Fields>of())
                    .forEach((key, fields) -> entries.add(entryOf(key, fields)));
            return entries;
        } catch (JacksonException e) {
            notes.accept("skipped a damaged part of " + FILE_NAME + ", from "
                    + Text.quote(block.lines().findFirst().orElse("")));
            return List.of();
        }
    }

    private static Entry entryOf(String key, @Nullable Fields fields) {
        List<Student> students = new ArrayList<>();
        if (fields == null) {
            return new Entry(key, students, Optional.empty());
        }
        for (Submitter one : Objects.requireNonNullElse(fields.submitters(), List.<Submitter>of())) {
            if (one != null) {
                students.add(new Student(clean(one.name()), clean(one.sid()), clean(one.email())));
            }
        }
        return new Entry(key, students, Optional.ofNullable(fields.createdAt()).flatMap(GradescopeMetadata::instantOf));
    }

    private static String clean(@Nullable String text) {
        return text == null ? "" : Text.escape(Text.tidy(text));
    }

    /** A YAML timestamp, such as "2026-01-31 23:59:00.123456000 Z". With no zone it is in UTC. */
    private static Optional<Instant> instantOf(JsonNode node) {
        Matcher time = TIME.matcher(node.isString() ? node.asString() : "");
        if (!time.matches()) {
            return Optional.empty();
        }
        try {
            String zone = Objects.requireNonNullElse(time.group(3), "Z");
            return Optional.of(LocalDateTime.parse(time.group(1) + "T" + time.group(2))
                    .atZone(ZoneId.of(zone))
                    .toInstant());
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }
}
