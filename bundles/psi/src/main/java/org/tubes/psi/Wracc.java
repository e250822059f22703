package org.tubes.psi;

import org.osgi.service.component.annotations.Component;
import org.tubes.api.Psi;

/** Weighted relative accuracy. */
@Component(service = Psi.class)
public final class Wracc implements Psi {
    @Override
    public String name() {
        return "wracc";
    }

    @Override
    public String description() {
        return "Weighted relative accuracy: the tube's share of all points times its rise in purity.";
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        double total = total1 + total2;
        return total > 0 ? (n1 * total2 - n2 * total1) / (total * total) : 0;
    }
}
