package dev.parlor.course.internal.download;

/** A student as a download names them. What it does not say is the empty string. */
public record Student(String name, String id, String email) {}
