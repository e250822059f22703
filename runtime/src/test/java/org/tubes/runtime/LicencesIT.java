package org.tubes.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class LicencesIT {
    private static final Path HOME = Path.of(System.getProperty("tubes.home"));

    @Test
    void everyPackageShippedHasItsLicenceInTheArchive() throws IOException {
        List<String> listed = new ArrayList<>(List.of("org.tubes"));
        try (ZipFile archive =
                new ZipFile(HOME.resolve("../../" + HOME.getFileName() + ".zip").toFile())) {
            Matcher line = Pattern.compile("(\\S+\\.txt) +(.+)")
                    .matcher(Files.readString(Path.of(System.getProperty("tubes.checkout"), "NOTICE")));
            while (line.find()) {
                assertNotNull(archive.getEntry(HOME.getFileName() + "/licenses/" + line.group(1)), line.group(1));
                listed.addAll(List.of(line.group(2).split(" ")));
            }
        }
        Set<String> packages = packages();
        assertTrue(packages.contains("org.jline.reader."));
        packages.removeIf(name -> listed.stream().anyMatch(known -> name.startsWith(known + ".")));
        assertEquals(Set.of(), packages, "NOTICE lacks these");
    }

    /** Each with a final dot. */
    private static Set<String> packages() throws IOException {
        Set<String> packages = new TreeSet<>();
        try (Stream<Path> files = Files.walk(HOME)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".jar")).toList()) {
                try (ZipFile jar = new ZipFile(file.toFile())) {
                    jar.stream()
                            .map(entry -> entry.getName().replaceFirst("^META-INF/versions/\\d+/", ""))
                            .filter(name -> name.endsWith(".class") && name.contains("/"))
                            .forEach(name -> packages.add(
                                    name.substring(0, name.lastIndexOf('/') + 1).replace('/', '.')));
                }
            }
        }
        return packages;
    }
}
