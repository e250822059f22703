package org.tubes.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Spark has a plain class path, on which nothing else keeps this module out of a bundle's private packages. */
class ImportsTest {
    @Test
    void usesOnlyExportedPackages() throws IOException, URISyntaxException {
        Path classes = Path.of(TubesModel.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report, true);
        assertEquals(
                0, ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:package", classes.toString()));
        Set<String> used = found("-> (org\\.tubes\\.(?!spark)[a-z.]+)", report.toString());
        assertTrue(used.contains("org.tubes.api"), report::toString);
        for (URL url : Collections.list(getClass().getClassLoader().getResources("META-INF/MANIFEST.MF"))) {
            try (InputStream in = url.openStream()) {
                String exports = new Manifest(in).getMainAttributes().getValue("Export-Package");
                // What is in quotes lists other bundles' packages.
                String clauses = Objects.toString(exports, "").replaceAll("\"[^\"]*\"", "");
                used.removeAll(found("(org\\.tubes\\.[a-z.]+)", clauses));
            }
        }
        assertEquals(Set.of(), used, "packages that no bundle exports");
    }

    private static Set<String> found(String pattern, String text) {
        return new TreeSet<>(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList());
    }
}
