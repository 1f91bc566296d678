package dev.parlor.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts a failure of input or output into a user's words. */
public final class IoErrors {
    private IoErrors() {}

    /** Why a file could not be used, without the class names and repeated paths of the exception's own message. */
    public static String explain(IOException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (problem instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return reason == null ? problem.toString() : reason;
    }
}
