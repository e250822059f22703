package org.tubes.delta;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Delta;
import org.tubes.api.Parameter;

/** The same δ₀ and δ₁ for every feature. */
@Component(service = Delta.class)
public record Fixed(double delta0, double delta1) implements Delta {
    private static final Parameter DELTA0 =
            new Parameter("delta0", 0.2, "A feature whose mean is at most this is essential, with centre 0.");
    private static final Parameter DELTA1 =
            new Parameter("delta1", 0.8, "A feature whose mean is at least this is essential, with centre 1.");

    public Fixed {
        if (!(0 <= delta0 && delta0 <= delta1 && delta1 <= 1)) {
            throw new IllegalArgumentException("the bounds must satisfy 0 <= delta0 <= delta1 <= 1");
        }
    }

    public Fixed() {
        this(DELTA0.defaultValue(), DELTA1.defaultValue());
    }

    @Override
    public String name() {
        return "fixed";
    }

    @Override
    public String description() {
        return "The same two bounds for every feature.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(DELTA0, DELTA1);
    }

    @Override
    public Delta with(Map<String, Double> values) {
        return new Fixed(values.getOrDefault(DELTA0.name(), delta0), values.getOrDefault(DELTA1.name(), delta1));
    }

    @Override
    public double lower(double otherMean, double points, int columns) {
        return delta0;
    }

    @Override
    public double upper(double otherMean, double points, int columns) {
        return delta1;
    }
}
