package dev.parlor.course.internal.download;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What one team handed in. It can be unpacked for as long as its {@link Download} is open. */
public final class Submission {
    private final String team;
    private final HandIn handIn;
    private final boolean hasCanvasSuffixes;
    private final Path scratch;

    Submission(String team, HandIn handIn, boolean hasCanvasSuffixes, Path scratch) {
        this.team = team;
        this.handIn = handIn;
        this.hasCanvasSuffixes = hasCanvasSuffixes;
        this.scratch = scratch;
    }

    /** A player's name and a file's name, unique in the download even ignoring case. */
    public String team() {
        return team;
    }

    /** Empty where the download does not say, as in a folder of folders. */
    public List<Student> students() {
        return handIn.students();
    }

    /** Only Canvas says so. */
    public boolean isLate() {
        return handIn.isLate();
    }

    /** Only Gradescope says when. */
    public Optional<Instant> submittedAt() {
        return handIn.submittedAt();
    }

    /** Higher for a later submission. It is zero but for Canvas. */
    public BigInteger serial() {
        return handIn.serial();
    }

    /**
     * Writes the team's files, cleaned up. Several threads may do this at once.
     *
     * @return remarks on what was renamed or left out, safe to print
     * @throws BadInputException if this team is refused, in which case nothing is written
     * @throws UncheckedIOException at a fault of the machine, such as a full disk
     */
    public List<String> unpackInto(Path emptyFolder) {
        Remarks remarks = new Remarks();
        handIn.remarks().forEach(remarks::add);
        List<KeptFile> files = new Unpacker(scratch, remarks).gather(handIn.files(), hasCanvasSuffixes);
        FolderWriter.write(files, emptyFolder, remarks);
        return remarks.list();
    }
}
