package org.tubes.psi;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

/** With the classes scaled to equal totals, the signed gain in log-likelihood of one Newton step on the tube's points. */
@Component(service = Psi.class)
public record Gain(double ridge) implements Psi {
    private static final Parameter RIDGE =
            new Parameter("ridge", 1, "Added to the size, which holds small tubes back.");

    public Gain {
        if (!(ridge >= 0)) {
            throw new IllegalArgumentException("ridge must be at least 0");
        }
    }

    public Gain() {
        this(RIDGE.defaultValue());
    }

    @Override
    public String name() {
        return "gain";
    }

    @Override
    public String description() {
        return "The squared lead of the tube's class over its size, with the classes weighed equally.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(RIDGE);
    }

    @Override
    public Psi with(Map<String, Double> values) {
        return new Gain(values.getOrDefault(RIDGE.name(), ridge));
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        double others = total2 > 0 ? n2 * total1 / total2 : 0;
        double lead = n1 - others;
        return lead == 0 ? 0 : lead * Math.abs(lead) / (n1 + others + ridge);
    }
}
