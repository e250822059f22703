package org.tubes.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** The plug-ins now installed. Among equal names the highest {@code service.ranking} wins. */
@ProviderType
public interface Catalogue {
    /** The configuration that holds defaults for parameters, under keys such as {@code psi.m-estimate.m}. */
    String PID = "org.tubes.strategies";

    /** Every kind of plug-in, under the word that users know it by. */
    static Map<String, Class<? extends Plugin>> kinds() {
        Map<String, Class<? extends Plugin>> kinds = new LinkedHashMap<>();
        kinds.put("method", Builder.class);
        kinds.put("psi", Psi.class);
        kinds.put("delta", Delta.class);
        kinds.put("centres", CentreChoice.class);
        kinds.put("reader", TableReader.class);
        kinds.put("exporter", Exporter.class);
        return kinds;
    }

    /** The key of a parameter in the configuration {@link #PID}. */
    static String key(String kind, Plugin plugin, Parameter parameter) {
        return kind + "." + plugin.name() + "." + parameter.name();
    }

    /** The winner of each name, sorted by name. */
    <T extends Plugin> List<Entry<T>> all(Class<T> kind);

    /** The winner of this name, or an {@link org.tubes.model.InputException} that lists the known names. */
    <T extends Plugin> Entry<T> find(Class<T> kind, String name);

    /** One line for each plug-in that was left out because it is broken, among the kinds asked for so far. */
    default List<String> problems() {
        return List.of();
    }

    /** One installed plug-in. */
    @ProviderType
    interface Entry<T extends Plugin> {
        T plugin();

        /** Its bundle and version, or its jar. */
        String origin();

        /** Its parameters, with any configured defaults in place of its own. */
        List<Parameter> parameters();

        /** Whether the configuration sets this parameter. */
        default boolean configures(Parameter parameter) {
            return false;
        }

        /** False once its bundle has stopped. */
        boolean installed();
    }
}
