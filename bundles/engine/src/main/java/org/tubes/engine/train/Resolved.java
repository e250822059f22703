package org.tubes.engine.train;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tubes.api.Catalogue;
import org.tubes.api.Plugin;
import org.tubes.api.PluginException;
import org.tubes.model.InputException;
import org.tubes.model.Numbers;

/**
 * A plug-in chosen for a run, with its parameters set, and the words for what may go wrong with it.
 *
 * @param role the option that chose it
 * @param name its name
 * @param spec {@code NAME[:key=value,…]} with every parameter, for the model's provenance
 */
record Resolved<T extends Plugin>(String role, String name, String spec, Catalogue.Entry<T> entry, T plugin) {
    /** One that is used as it was registered. */
    static <T extends Plugin> Resolved<T> plain(Catalogue catalogue, Class<T> kind, String role, String name) {
        Catalogue.Entry<T> entry = catalogue.find(kind, name);
        return new Resolved<>(role, name, name, entry, entry.plugin());
    }

    /**
     * One given as {@code NAME[:key=value,…]}, by the user or else by the method. A configured parameter yields to the
     * user's value, and overrides the method's.
     */
    static <T extends Plugin> Resolved<T> tuned(
            Catalogue catalogue,
            Class<T> kind,
            String role,
            Optional<String> chosen,
            Supplier<String> byMethod,
            BiFunction<T, Map<String, Double>, T> tuner) {
        String text = chosen.orElseGet(byMethod);
        String[] parts = text.split(":", 2);
        Resolved<T> bare = plain(catalogue, kind, role, parts[0].strip());
        Map<String, Double> values = new LinkedHashMap<>();
        bare.entry.parameters().forEach(parameter -> values.put(parameter.name(), parameter.defaultValue()));
        String given = "--" + role + " " + text;
        for (String pair : parts.length == 1 ? List.<String>of() : List.of(parts[1].split(",", -1))) {
            set(values, pair, given);
        }
        if (chosen.isEmpty()) {
            bare.entry.parameters().stream()
                    .filter(bare.entry::configures)
                    .forEach(parameter -> values.put(parameter.name(), parameter.defaultValue()));
        }
        try {
            String spec = values.entrySet().stream()
                    .map(value -> value.getKey() + "=" + Numbers.text(value.getValue()))
                    .collect(Collectors.joining(",", bare.name + (values.isEmpty() ? "" : ":"), ""));
            return new Resolved<>(role, bare.name, spec, bare.entry, tuner.apply(bare.plugin, Map.copyOf(values)));
        } catch (IllegalArgumentException e) {
            throw new InputException(given + ": " + e.getMessage(), e);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw bare.failed(e);
        }
    }

    private static void set(Map<String, Double> values, String pair, String given) {
        String[] sides = pair.split("=", 2);
        String key = sides[0].strip();
        if (sides.length < 2 || !values.containsKey(key)) {
            throw new InputException(given + ": "
                    + (values.isEmpty()
                            ? "it has no parameters"
                            : "write its parameters as key=value, where the keys are "
                                    + String.join(", ", values.keySet())));
        }
        values.put(key, number(sides[1], given + ": " + key));
    }

    /** A finite number, or an {@link InputException} that starts with {@code what}. */
    static double number(String text, String what) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (Double.isFinite(value)) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw new InputException(what + " must be a number, not '" + text + "'", e);
        }
        throw new InputException(what + " is too large");
    }

    void requireInstalled() {
        if (!entry.installed()) {
            throw new PluginException(title() + " was stopped or replaced during the run; run the command again");
        }
    }

    /** What to throw in place of something that the plug-in threw. What already names its cause passes through. */
    RuntimeException failed(Throwable cause) {
        if (cause instanceof PluginException || cause instanceof CancellationException) {
            return (RuntimeException) cause;
        }
        requireInstalled();
        StackTraceElement[] stack = cause.getStackTrace();
        return new PluginException(title() + " failed: " + cause + (stack.length == 0 ? "" : " at " + stack[0]), cause);
    }

    PluginException invalid(String what) {
        return new PluginException(title() + " " + what);
    }

    boolean thirdParty() {
        return !entry.plugin().getClass().getName().startsWith("org.tubes.");
    }

    String title() {
        return "the " + role + " '" + name + "' (" + entry.origin() + ")";
    }
}
