package dev.parlor.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.game.BadInputException;
import dev.parlor.internal.IoErrors;
import dev.parlor.internal.Text;
import dev.parlor.referee.internal.Environment;
import dev.parlor.referee.internal.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a folder of packages: a Python venv or a conda environment, with any libraries for other languages in it. */
final class EnvironmentFolder {
    /** Node's {@code import} ignores NODE_PATH, so this hook looks in the environment for what it does not find. */
    private static final String IMPORT_HOOK = """
            export async function resolve(name, context, next) {
              try { return await next(name, context); } catch (missing) {
                if (name.startsWith('.')) throw missing;
                try { return await next(name, { ...context, parentURL: "FOLDER" }); } catch { throw missing; }
              }
            }""";

    private EnvironmentFolder() {}

    static Environment read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("the environment " + Text.escape(folder.toString()) + " is not a folder");
        }
        Map<String, String> variables = new HashMap<>();
        Path modules = folder.resolve("node_modules");
        if (Files.isDirectory(modules)) {
            String hook = IMPORT_HOOK.replace("FOLDER", folder.toUri().toASCIIString());
            variables.put("NODE_PATH", modules.toString());
            variables.put(
                    "NODE_OPTIONS",
                    "--no-warnings --experimental-loader=data:text/javascript;base64,"
                            + Base64.getEncoder().encodeToString(hook.getBytes(UTF_8)));
        }
        if (Files.isDirectory(folder.resolve("include"))) {
            variables.put("CPATH", folder.resolve("include").toString());
        }
        Path lib = folder.resolve("lib");
        if (!filesIn(lib, ".*\\.(a|so|dylib)(\\.\\d+)*").isEmpty()) {
            variables.put("LIBRARY_PATH", lib.toString());
            variables.put("LD_LIBRARY_PATH", lib.toString());
        }
        if (Files.isDirectory(folder.resolve("repository"))) {
            variables.put("MAVEN_OPTS", "-Dmaven.repo.local=" + folder.resolve("repository"));
        }
        Set<Path> shown = new HashSet<>(baseInterpreter(folder));
        shown.add(folder);
        List<Path> commandFolders = Stream.of("bin", "Scripts")
                .map(folder::resolve)
                .filter(Files::isDirectory)
                .toList();
        return new Environment(shown, commandFolders, filesIn(lib, ".*\\.jar"), variables);
    }

    /** A venv holds only a link to its Python, or a copy of it without the standard library. */
    private static List<Path> baseInterpreter(Path folder) {
        Path settings = folder.resolve("pyvenv.cfg");
        if (!Files.isRegularFile(settings)) {
            return List.of();
        }
        Path python = folder.resolve("bin/python3");
        if (Files.isSymbolicLink(python) && !Files.exists(python)) {
            throw new BadInputException("the Python that the environment " + Text.escape(folder.toString())
                    + " was made with is not on this machine. Make the environment again");
        }
        try {
            Stream<Path> stated = Pattern.compile("(?m)^home *= *(/.*)$")
                    .matcher(Files.readString(settings))
                    .results()
                    .map(home -> Path.of(home.group(1).strip(), "python3"));
            return Stream.concat(stated, Stream.of(python))
                    .flatMap(file -> Stream.of(file, Sandbox.realPath(file)))
                    .filter(file -> Files.exists(file) && !file.startsWith(folder) && !Sandbox.isSystemFile(file))
                    .map(file -> Sandbox.surroundings(file, Set.of(Path.of(System.getProperty("user.home")))))
                    .toList();
        } catch (IOException e) {
            throw new BadInputException("cannot read " + settings + ": " + IoErrors.explain(e), e);
        }
    }

    private static List<Path> filesIn(Path folder, String pattern) {
        String[] names = folder.toFile().list((parent, name) -> name.matches(pattern));
        return names == null
                ? List.of()
                : Stream.of(names).sorted().map(folder::resolve).toList();
    }
}
