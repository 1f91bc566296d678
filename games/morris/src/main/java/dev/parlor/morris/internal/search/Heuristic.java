package dev.parlor.morris.internal.search;

/** The ideas in the search that can be switched off one by one, so that a match can show what each is worth. */
public enum Heuristic {
    REVERSE_FUTILITY,
    LATE_MOVE_PRUNING,
    LATE_MOVE_REDUCTION,
    REDUCTION_BY_ESTIMATE,
    REDUCTION_WITHOUT_HINT,
    BLOCK_EXTENSION,
    SYMMETRY,
    TRAPS
}
