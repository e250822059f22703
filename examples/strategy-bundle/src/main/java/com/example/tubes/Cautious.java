package com.example.tubes;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

/** A Ψ that prefers small, clean tubes: the share of its class in the tube, less a multiple of the others' share. */
@Component
public final class Cautious implements Psi {
    private final double fear;

    public Cautious() {
        this(20);
    }

    private Cautious(double fear) {
        if (fear <= 0) {
            throw new IllegalArgumentException("fear must be above 0");
        }
        this.fear = fear;
    }

    @Override
    public String name() {
        return "cautious";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("fear", fear, "How much the other classes count against a tube."));
    }

    @Override
    public Psi with(Map<String, Double> values) {
        return new Cautious(values.get("fear"));
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        return n1 / (total1 + 1) - fear * n2 / (total2 + 1);
    }
}
