package org.tubes.catalogue;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;
import org.osgi.util.tracker.ServiceTracker;
import org.tubes.api.Catalogue;
import org.tubes.api.Parameter;
import org.tubes.api.Plugin;
import org.tubes.model.InputException;

/**
 * The plug-ins that are services in a framework. A kind is tracked from the first time that it is asked for, so a
 * command loads no plug-in of a kind that it does not use.
 */
@Component(service = Catalogue.class, configurationPid = Catalogue.PID)
public final class ServiceCatalogue extends RankedCatalogue {
    private final BundleContext context;
    private final ServiceComponentRuntime components;
    private final Map<Class<?>, Tracker<?>> trackers = new HashMap<>();
    private final Map<ServiceReference<?>, String> problems = new ConcurrentHashMap<>();
    private volatile Map<String, Object> configured;

    @Activate
    public ServiceCatalogue(
            BundleContext context, Map<String, Object> configured, @Reference ServiceComponentRuntime components) {
        this.components = components;
        this.context = context;
        this.configured = configured;
    }

    @Modified
    void configure(Map<String, Object> values) {
        configured = values;
    }

    @Deactivate
    synchronized void close() {
        trackers.values().forEach(Tracker::close);
    }

    @Override
    public List<String> problems() {
        problems.keySet().removeIf(reference -> reference.getBundle() == null);
        return problems.values().stream().sorted().toList();
    }

    @Override
    <T extends Plugin> List<Entry<T>> ranked(Class<T> kind) {
        return new ArrayList<>(tracker(kind).getTracked().values());
    }

    @SuppressWarnings("unchecked") // Each tracker is stored under its own kind.
    private synchronized <T extends Plugin> Tracker<T> tracker(Class<T> kind) {
        Tracker<T> tracker = (Tracker<T>) trackers.get(kind);
        if (tracker == null) {
            tracker = new Tracker<>(kind);
            trackers.put(kind, tracker);
            tracker.open();
        }
        return tracker;
    }

    private final class Tracker<T extends Plugin> extends ServiceTracker<T, Service<T>> {
        private final Class<T> kind;

        Tracker(Class<T> kind) {
            super(ServiceCatalogue.this.context, kind, null);
            this.kind = kind;
        }

        @Override
        public @Nullable Service<T> addingService(ServiceReference<T> reference) {
            Bundle bundle = reference.getBundle();
            if (bundle == null) {
                return null;
            }
            String origin = bundle.getSymbolicName() + " " + bundle.getVersion();
            T plugin = context.getService(reference);
            String fault = plugin == null ? whyNotMade(bundle, reference) : Probe.fault(plugin);
            if (plugin != null && fault == null) {
                return new Service<>(plugin, origin, word(kind));
            }
            Object component = reference.getProperty("component.name");
            problems.put(
                    reference,
                    "the " + word(kind) + (component == null ? "" : " " + component) + " of " + origin
                            + " is left out: " + fault);
            context.ungetService(reference);
            return null;
        }

        @Override
        public void removedService(ServiceReference<T> reference, Service<T> service) {
            service.installed = false;
            context.ungetService(reference);
        }
    }

    private final class Service<T extends Plugin> implements Entry<T> {
        private final T plugin;
        private final String origin;
        private final String kind;
        private volatile boolean installed = true;

        Service(T plugin, String origin, String kind) {
            this.plugin = plugin;
            this.origin = origin;
            this.kind = kind;
        }

        @Override
        public T plugin() {
            return plugin;
        }

        @Override
        public String origin() {
            return origin;
        }

        @Override
        public List<Parameter> parameters() {
            Map<String, Object> values = configured;
            List<Parameter> parameters = new ArrayList<>();
            for (Parameter own : plugin.parameters()) {
                String key = Catalogue.key(kind, plugin, own);
                Object value = values.get(key);
                parameters.add(value == null ? own : new Parameter(own.name(), number(key, value), own.description()));
            }
            return parameters;
        }

        @Override
        public boolean configures(Parameter parameter) {
            return configured.containsKey(Catalogue.key(kind, plugin, parameter));
        }

        @Override
        public boolean installed() {
            return installed;
        }
    }

    /** Declarative Services hands out null for a component that throws, and keeps the stack trace as text. */
    private String whyNotMade(Bundle bundle, ServiceReference<?> reference) {
        ComponentDescriptionDTO component =
                components.getComponentDescriptionDTO(bundle, String.valueOf(reference.getProperty("component.name")));
        if (component != null) {
            for (ComponentConfigurationDTO instance : components.getComponentConfigurationDTOs(component)) {
                if (instance.failure != null) {
                    return instance.failure
                            .lines()
                            .filter(line -> line.startsWith("Caused by: "))
                            .map(line -> line.substring(line.indexOf(':') + 2))
                            .reduce(instance.failure.lines().findFirst().orElse(""), (outer, inner) -> inner);
                }
            }
        }
        return "it could not be constructed";
    }

    private static double number(String key, Object value) {
        try {
            return new BigDecimal(value.toString().strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException("configuration " + PID + ": " + key + " must be a number, not '" + value + "'", e);
        }
    }
}
