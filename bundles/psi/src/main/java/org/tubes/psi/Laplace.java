package org.tubes.psi;

import org.osgi.service.component.annotations.Component;
import org.tubes.api.Psi;

/** Purity by Laplace's rule of succession. */
@Component(service = Psi.class)
public final class Laplace implements Psi {
    @Override
    public String name() {
        return "laplace";
    }

    @Override
    public String description() {
        return "Purity, with one point of each class added: (n1 + 1) / (n1 + n2 + 2).";
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        return (n1 + 1) / (n1 + n2 + 2);
    }
}
