package org.tubes.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;

/** A Felix framework that lasts as long as the process, and writes nothing in the installation. */
final class Container {
    private final Path home;
    private final Framework framework;
    private final List<Bundle> waiting = new ArrayList<>();

    Container(Path home) throws IOException, BundleException {
        this.home = home;
        String trace = String.valueOf(Boolean.getBoolean("tubes.trace"));
        Map<String, String> settings = new HashMap<>();
        settings.put(Constants.FRAMEWORK_STORAGE, Storage.create().toString());
        settings.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, "org.osgi.service.cm;version=1.6.1");
        // JLine handles Ctrl-C through sun.misc.Signal.
        settings.put(Constants.FRAMEWORK_BOOTDELEGATION, "sun.misc");
        settings.put("felix.cache.locking", "false");
        settings.put("felix.resolver.parallelism", "1");
        settings.put("felix.service.urlhandlers", "false");
        settings.put("felix.log.level", trace.equals("true") ? "2" : "0");
        settings.put("felix.cm.loglevel", trace.equals("true") ? "2" : "0");
        settings.put("ds.log.enabled", trace);
        framework = new FrameworkFactory().newFramework(settings);
        framework.start();
    }

    BundleContext context() {
        return framework.getBundleContext();
    }

    /** Installs, in place, the jars in a folder of the installation. */
    void install(String folder) throws IOException, BundleException {
        File[] jars = home.resolve(folder).toFile().listFiles();
        if (jars == null) {
            throw new IOException(home.resolve(folder) + " is missing; unpack the archive again");
        }
        Arrays.sort(jars);
        for (File jar : jars) {
            if (jar.getName().endsWith(".jar")) {
                // Felix decodes %XX in a reference, and nothing else.
                waiting.add(context()
                        .installBundle("reference:file:" + jar.getPath().replace("%", "%25")));
            }
        }
    }

    /** Starts those that have something to start. A library is resolved only when a bundle imports it. */
    void start() throws BundleException {
        for (Bundle bundle : waiting) {
            String name = String.valueOf(bundle.getSymbolicName());
            // The activator of gogo.jline would open a console of its own.
            boolean service = name.startsWith("org.apache.felix.") && !name.endsWith(".gogo.jline");
            if (service || bundle.getHeaders("").get("Service-Component") != null) {
                bundle.start(Bundle.START_TRANSIENT);
            }
        }
        waiting.clear();
    }

    /** The service that takes a command line and returns an exit code. */
    @SuppressWarnings("unchecked") // The property tubes.entry promises this type.
    ToIntFunction<List<String>> entry(String name) {
        try {
            ServiceReference<?>[] found =
                    context().getServiceReferences(ToIntFunction.class.getName(), "(tubes.entry=" + name + ")");
            Object service = found == null ? null : context().getService(found[0]);
            if (service == null) {
                throw new IllegalStateException(
                        "the " + name + " service is missing; JAVA_OPTS=-Dtubes.trace=true shows the framework's log");
            }
            return (ToIntFunction<List<String>>) service;
        } catch (InvalidSyntaxException e) {
            throw new IllegalArgumentException(name, e);
        }
    }
}
