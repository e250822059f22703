package org.tubes.psi;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

/** Purity, shrunk towards the class's share of all points. */
@Component(service = Psi.class)
public record MEstimate(double m) implements Psi {
    private static final Parameter M = new Parameter("m", 20, "The points added; more favours larger tubes.");

    public MEstimate {
        if (!(m > 0)) {
            throw new IllegalArgumentException("m must be above 0");
        }
    }

    public MEstimate() {
        this(M.defaultValue());
    }

    @Override
    public String name() {
        return "m-estimate";
    }

    @Override
    public String description() {
        return "Purity, with m points added in the proportions of the whole table.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(M);
    }

    @Override
    public Psi with(Map<String, Double> values) {
        return new MEstimate(values.getOrDefault(M.name(), m));
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        double share = total1 > 0 ? total1 / (total1 + total2) : 0;
        return (n1 + m * share) / (n1 + n2 + m);
    }
}
