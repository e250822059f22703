package org.tubes.psi;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

/** A linear Ψ whose price follows the class shares, so that it suits rare and common classes alike. */
@Component(service = Psi.class)
public record Relative(double factor) implements Psi {
    private static final Parameter FACTOR =
            new Parameter("factor", 2.5, "How many times rarer other classes must be among points worth taking in.");

    public Relative {
        if (!(factor > 1)) {
            throw new IllegalArgumentException("factor must be above 1");
        }
    }

    public Relative() {
        this(FACTOR.defaultValue());
    }

    @Override
    public String name() {
        return "relative";
    }

    @Override
    public String description() {
        return "The other points allowed at their share of the table divided by a factor, less those held.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(FACTOR);
    }

    @Override
    public Psi with(Map<String, Double> values) {
        return new Relative(values.getOrDefault(FACTOR.name(), factor));
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        double allowed = total2 > 0 ? total2 / (total1 + total2) / factor : 0;
        return allowed * (n1 + n2) - n2;
    }
}
