package org.tubes.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;

/**
 * Keeps the framework in step with the jars and {@code PID.cfg} files of a folder. Unlike Felix File Install, it can be
 * asked to catch up now, so a command always sees the folder as it is, and each fault is reported once.
 */
final class PluginFolder implements Runnable {
    private static final long POLL_MILLIS = 500;
    private static final long REFRESH_SECONDS = 10;

    private final Path folder;
    private final BundleContext context;
    private final PrintStream err;
    private final Map<String, Bundle> bundles = new TreeMap<>();
    private final Map<String, String> reported = new HashMap<>();
    private Map<String, String> jars = Map.of();
    private Map<String, String> configurations = Map.of();
    private Map<String, String> lastPoll = Map.of();

    PluginFolder(Path folder, BundleContext context, PrintStream err) {
        this.folder = folder;
        this.context = context;
        this.err = err;
    }

    boolean isEmpty() {
        return stamps(".jar").isEmpty() && stamps(".cfg").isEmpty();
    }

    /** Follows the folder from now on, and lets the console catch up before each command. */
    void watch() {
        context.registerService(Runnable.class, this, FrameworkUtil.asDictionary(Map.of("tubes.entry", "plugins")));
        TimerTask polling = new TimerTask() {
            @Override
            public void run() {
                poll();
            }
        };
        new Timer("tubes-plugins", true).schedule(polling, POLL_MILLIS, POLL_MILLIS);
    }

    @Override
    public synchronized void run() {
        configure();
        Map<String, String> now = stamps(".jar");
        if (now.equals(jars)) {
            return;
        }
        removeChanged(now);
        now.forEach(this::install);
        now.forEach(this::start);
        jars = now;
    }

    synchronized void configure() {
        Map<String, String> now = stamps(".cfg");
        Map<String, String> either = new TreeMap<>(configurations);
        either.putAll(now);
        for (String name : either.keySet()) {
            if (!Objects.equals(now.get(name), configurations.get(name))) {
                try {
                    configure(name, now.containsKey(name));
                } catch (IOException | IllegalArgumentException e) {
                    report(name, String.valueOf(now.get(name)), e.toString());
                }
            }
        }
        configurations = now;
    }

    /** Waits for two equal looks, since a file that is still being copied is not yet a jar. */
    private void poll() {
        Map<String, String> now = stamps("");
        if (now.equals(lastPoll)) {
            run();
        }
        lastPoll = now;
    }

    private void configure(String name, boolean present) throws IOException {
        ConfigurationAdmin admin = context.getService(context.getServiceReference(ConfigurationAdmin.class));
        Configuration configuration = admin.getConfiguration(name.substring(0, name.lastIndexOf('.')), "?");
        if (!present) {
            configuration.delete();
            return;
        }
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(folder.resolve(name))) {
            properties.load(reader);
        }
        Map<String, Object> values = new HashMap<>();
        properties.forEach((key, value) -> values.put(key.toString(), value));
        configuration.update(FrameworkUtil.asDictionary(values));
    }

    private void removeChanged(Map<String, String> now) {
        List<Bundle> removed = new ArrayList<>();
        for (String name : List.copyOf(bundles.keySet())) {
            if (!Objects.equals(now.get(name), jars.get(name))) {
                removed.add(bundles.remove(name));
            }
        }
        reported.keySet().removeIf(name -> name.endsWith(".jar") && !now.containsKey(name));
        for (Bundle bundle : removed) {
            try {
                if (bundle.getState() != Bundle.UNINSTALLED) {
                    bundle.uninstall();
                }
            } catch (BundleException e) {
                report(bundle.getLocation(), "", e.toString());
            }
        }
        if (!removed.isEmpty()) {
            refresh(removed);
        }
    }

    /** Until this is done, bundles that imported the old classes keep them and their loader. */
    private void refresh(List<Bundle> removed) {
        CountDownLatch done = new CountDownLatch(1);
        context.getBundle().adapt(FrameworkWiring.class).refreshBundles(removed, event -> done.countDown());
        try {
            if (!done.await(REFRESH_SECONDS, TimeUnit.SECONDS)) {
                err.println("note: a plug-in is slow to stop");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The framework takes a copy, so overwriting the jar cannot change classes under a run. */
    private void install(String name, String stamp) {
        if (bundles.containsKey(name)) {
            return;
        }
        Path jar = folder.resolve(name);
        try (InputStream in = Files.newInputStream(jar)) {
            Bundle bundle = context.installBundle(jar.toUri().toString(), in);
            if (bundle.getSymbolicName() == null) {
                bundle.uninstall();
                report(name, stamp, "it is not an OSGi bundle; build it with bnd");
            } else {
                bundles.put(name, bundle);
            }
        } catch (IOException | BundleException e) {
            report(name, stamp, cause(e));
        }
    }

    private void start(String name, String stamp) {
        Bundle bundle = bundles.get(name);
        try {
            if (bundle != null
                    && bundle.getState() != Bundle.UNINSTALLED
                    && bundle.getHeaders().get(Constants.FRAGMENT_HOST) == null) {
                bundle.start();
            }
        } catch (BundleException e) {
            report(name, stamp, cause(e));
        }
    }

    private static String cause(Exception e) {
        Matcher missing = Pattern.compile("osgi\\.wiring\\.package=([^)]+)\\)(?:\\(version>=([^)]+)\\))?")
                .matcher(String.valueOf(e.getMessage()));
        if (missing.find()) {
            String version = missing.group(2) == null ? "" : " " + missing.group(2);
            return "it needs the package " + missing.group(1) + version + ", which no bundle provides";
        }
        return e.getCause() == null
                ? String.valueOf(e.getMessage())
                : e.getCause().toString();
    }

    private void report(String name, String stamp, String fault) {
        if (!(stamp + fault).equals(reported.put(name, stamp + fault))) {
            err.println(("note: the plug-in " + name + " is left out: " + fault).replaceAll("\\p{Cc}", " "));
        }
    }

    /** For each file with this ending, a text that changes when the file does. */
    private Map<String, String> stamps(String ending) {
        Map<String, String> stamps = new TreeMap<>();
        File[] files = folder.toFile().listFiles();
        for (int i = 0; files != null && i < files.length; i++) {
            String name = files[i].getName();
            if (name.endsWith(ending) && !name.startsWith(".") && files[i].isFile()) {
                stamps.put(name, stamp(files[i].toPath()));
            }
        }
        return stamps;
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            return about.lastModifiedTime() + " " + about.size() + " " + about.fileKey();
        } catch (IOException e) {
            return "unreadable";
        }
    }
}
