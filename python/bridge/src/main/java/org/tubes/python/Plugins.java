package org.tubes.python;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.tubes.api.Tubes;
import org.tubes.catalogue.ClassPathCatalogue;
import org.tubes.engine.Engine;
import org.tubes.model.InputException;
import org.tubes.readers.FileTables;

/** The facade with third-party jars. They are loaded afresh each time, so a rebuilt jar needs no restart. */
final class Plugins implements AutoCloseable {
    /** The facade with no such jars. */
    static final Tubes STOCK = Tubes.create();

    private final URLClassLoader loader;

    Plugins(String[] jars) {
        URL[] places = new URL[jars.length];
        for (int i = 0; i < jars.length; i++) {
            places[i] = checked(jars[i]);
        }
        loader = new URLClassLoader(places, Plugins.class.getClassLoader());
    }

    private static URL checked(String path) {
        try (JarFile jar = new JarFile(path)) {
            if (jar.stream().noneMatch(entry -> entry.getName().startsWith("META-INF/services/org.tubes.api."))) {
                throw new InputException(path + " lists no plug-in of Tubes under META-INF/services, which it needs"
                        + " outside OSGi; see examples/strategy-bundle");
            }
            return Path.of(path).toUri().toURL();
        } catch (IOException e) {
            throw new InputException("cannot load the plug-in " + path + ": there is no such jar", e);
        }
    }

    Tubes tubes() {
        return loader.getURLs().length == 0 ? STOCK : new Engine(new ClassPathCatalogue(loader), new FileTables());
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
