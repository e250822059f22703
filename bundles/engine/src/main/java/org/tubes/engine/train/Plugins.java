package org.tubes.engine.train;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tubes.api.Builder;
import org.tubes.api.Catalogue;
import org.tubes.api.CentreChoice;
import org.tubes.api.Delta;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Psi;

/** The method and strategies of a run, resolved once so that it never mixes two versions. */
record Plugins(
        Resolved<Builder> method, Resolved<Psi> psi, Resolved<Delta> delta, Optional<Resolved<CentreChoice>> centres) {
    private static final String DEFAULT_CENTRES = "farthest";

    static Plugins of(Catalogue catalogue, Options options) {
        Resolved<Builder> method = Resolved.plain(
                catalogue, Builder.class, "method", options.get(Option.METHOD).orElse(Methods.DEFAULT));
        Builder builder = method.plugin();
        Methods.check(options, builder, catalogue);
        return new Plugins(
                method,
                Resolved.tuned(
                        catalogue,
                        Psi.class,
                        "psi",
                        options.get(Option.PSI),
                        () -> builder.defaultPsi(options),
                        Psi::with),
                Resolved.tuned(
                        catalogue,
                        Delta.class,
                        "delta",
                        options.get(Option.DELTA),
                        () -> builder.defaultDelta(options),
                        Delta::with),
                Optional.of(options.get(Option.CENTRES).orElse(DEFAULT_CENTRES))
                        .filter(name -> builder.options().contains(Option.CENTRES))
                        .map(name -> Resolved.plain(catalogue, CentreChoice.class, "centres", name)));
    }

    void requireInstalled() {
        method.requireInstalled();
        psi.requireInstalled();
        delta.requireInstalled();
        centres.ifPresent(Resolved::requireInstalled);
    }

    /** By role, for the provenance; and as {@code ROLE-bundle}, where each plug-in that is not Tubes' own came from. */
    Map<String, String> strategies() {
        Map<String, String> specs = new TreeMap<>(Map.of(psi.role(), psi.spec(), delta.role(), delta.spec()));
        centres.ifPresent(choice -> specs.put(choice.role(), choice.spec()));
        Stream.<Resolved<?>>concat(Stream.of(method, psi, delta), centres.stream())
                .filter(Resolved::thirdParty)
                .forEach(plugin ->
                        specs.put(plugin.role() + "-bundle", plugin.entry().origin()));
        return specs;
    }
}
