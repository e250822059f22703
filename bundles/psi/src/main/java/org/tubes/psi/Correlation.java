package org.tubes.psi;

import org.osgi.service.component.annotations.Component;
import org.tubes.api.Psi;

/** Pearson's correlation between being in the tube and being of its class. */
@Component(service = Psi.class)
public final class Correlation implements Psi {
    @Override
    public String name() {
        return "correlation";
    }

    @Override
    public String description() {
        return "The correlation between being in the tube and being of its class.";
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        double inside = n1 + n2;
        double spread = total1 * total2 * inside * (total1 + total2 - inside);
        return spread > 0 ? (n1 * total2 - n2 * total1) / Math.sqrt(spread) : 0;
    }
}
