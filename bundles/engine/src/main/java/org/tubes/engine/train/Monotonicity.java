package org.tubes.engine.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tubes.api.PluginException;
import org.tubes.api.Psi;

/** Tries a Ψ on a grid of counts, to see that it rises with n₁ and falls with n₂ as the paper asks. */
final class Monotonicity {
    private static final int OWN = 300;
    private static final int OTHER = 700;
    private static final int STEPS = 5;

    private Monotonicity() {}

    /** The note on a Ψ that goes the wrong way somewhere, or the right way nowhere. */
    static Optional<String> note(Resolved<Psi> resolved) {
        Psi psi = new Guards.GuardedPsi(resolved, resolved.plugin());
        List<String> faults = new ArrayList<>();
        try {
            if (!gains(psi, (double) OWN / STEPS, 0)) {
                faults.add("rise with n1");
            }
            if (!gains(psi, 0, (double) -OTHER / STEPS)) {
                faults.add("fall with n2");
            }
        } catch (PluginException e) {
            // The run reports a failure, with counts from the real table.
            return Optional.empty();
        }
        return faults.isEmpty()
                ? Optional.empty()
                : Optional.of(resolved.title() + " does not always " + String.join(" or ", faults)
                        + ", so it may prefer a worse tube to a better one");
    }

    private static boolean gains(Psi psi, double moreOwn, double moreOther) {
        boolean gained = false;
        for (int i = 1; i < STEPS; i++) {
            for (int j = 1; j < STEPS; j++) {
                double n1 = (double) i * OWN / STEPS;
                double n2 = (double) j * OTHER / STEPS;
                double before = psi.quality(n1, n2, OWN, OTHER);
                double after = psi.quality(n1 + moreOwn, n2 + moreOther, OWN, OTHER);
                if (after < before) {
                    return false;
                }
                gained |= after > before;
            }
        }
        return gained;
    }
}
