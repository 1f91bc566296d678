package dev.parlor.web.internal.table;

import dev.parlor.runner.internal.Launcher;
import dev.parlor.runner.internal.PlayerSpec;
import java.util.List;

/** The players of one of the operator's files, which visitors may seat at tables of one game. */
public record AgentList(String game, List<PlayerSpec> players, Launcher launcher) {}
