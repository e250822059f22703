package org.tubes.catalogue;

import java.security.CodeSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.tubes.api.Parameter;
import org.tubes.api.Plugin;

/** The plug-ins that {@link ServiceLoader} finds. Among equal names the first on the class path wins. */
public final class ClassPathCatalogue extends RankedCatalogue {
    private final ClassLoader loader;
    private final Map<Class<?>, List<Plugin>> loaded = new HashMap<>();

    /** Looks where Tubes itself was loaded from. */
    public ClassPathCatalogue() {
        this(ClassPathCatalogue.class.getClassLoader());
    }

    public ClassPathCatalogue(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    synchronized <T extends Plugin> List<Entry<T>> ranked(Class<T> kind) {
        List<Entry<T>> entries = new ArrayList<>();
        for (Plugin plugin : loaded.computeIfAbsent(kind, key -> load(kind))) {
            entries.add(new Found<>(kind.cast(plugin)));
        }
        return entries;
    }

    private List<Plugin> load(Class<? extends Plugin> kind) {
        List<Plugin> plugins = new ArrayList<>();
        ServiceLoader.load(kind, loader).forEach(plugins::add);
        return plugins;
    }

    private record Found<T extends Plugin>(T plugin) implements Entry<T> {
        @Override
        public String origin() {
            CodeSource source = plugin.getClass().getProtectionDomain().getCodeSource();
            String path = source == null ? "" : source.getLocation().getPath();
            return path.endsWith(".jar") ? path.substring(path.lastIndexOf('/') + 1) : "class path";
        }

        @Override
        public List<Parameter> parameters() {
            return plugin.parameters();
        }

        @Override
        public boolean installed() {
            return true;
        }
    }
}
