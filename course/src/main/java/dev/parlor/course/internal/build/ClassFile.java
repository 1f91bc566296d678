package dev.parlor.course.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads just enough of a compiled Java class to run it. */
final class ClassFile {
    private static final int MAGIC = 0xcafebabe;

    private ClassFile() {}

    /** The class's full name, if it seems to have a main method. The bytes are given as {@link Tree#text} has them. */
    static Optional<String> mainClass(String bytes) {
        try (DataInputStream in =
                new DataInputStream(new ByteArrayInputStream(bytes.getBytes(StandardCharsets.ISO_8859_1)))) {
            if (in.readInt() != MAGIC) {
                return Optional.empty();
            }
            in.skipNBytes(4);
            Map<Integer, String> texts = new HashMap<>();
            Map<Integer, Integer> classes = new HashMap<>();
            int count = in.readUnsignedShort();
            // The constant pool, by the tags of the Java Virtual Machine Specification, section 4.4.
            for (int index = 1; index < count; index++) {
                switch (in.readUnsignedByte()) {
                    case 1 -> texts.put(index, in.readUTF());
                    case 7 -> classes.put(index, in.readUnsignedShort());
                    case 8, 16, 19, 20 -> in.skipNBytes(2);
                    case 15 -> in.skipNBytes(3);
                    case 5, 6 -> {
                        in.skipNBytes(8);
                        index++;
                    }
                    default -> in.skipNBytes(4);
                }
            }
            in.skipNBytes(2);
            boolean hasMain = texts.containsValue("main") && texts.containsValue("([Ljava/lang/String;)V");
            return Optional.ofNullable(classes.get(in.readUnsignedShort()))
                    .filter(unused -> hasMain)
                    .map(texts::get)
                    .map(name -> name.replace('/', '.'));
        } catch (IOException notAClass) {
            return Optional.empty();
        }
    }

    /** The class that a jar's manifest says to run. */
    static Optional<String> mainClassOfJar(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry manifest = zip.getEntry("META-INF/MANIFEST.MF");
            if (manifest == null) {
                return Optional.empty();
            }
            byte[] start = zip.getInputStream(manifest).readNBytes(1 << 16);
            String mainSection = new String(start, UTF_8).replace("\r", "").replace("\n ", "");
            return Pattern.compile("(?m)^Main-Class: *(\\S+)")
                    .matcher(mainSection)
                    .results()
                    .map(found -> found.group(1))
                    .findFirst();
        } catch (IOException | IllegalArgumentException notAJar) {
            return Optional.empty();
        }
    }
}
