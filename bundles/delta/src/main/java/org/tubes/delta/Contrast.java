package org.tubes.delta;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Delta;
import org.tubes.api.Parameter;

/** Formulas (6) and (6′), where the parameters are Δ₀ and Δ₁. */
@Component(service = Delta.class)
public record Contrast(double delta0, double delta1) implements Delta {
    private static final Parameter DELTA0 =
            new Parameter("delta0", 0.3, "How far below the other class's mean the lower bound lies.");
    private static final Parameter DELTA1 = new Parameter("delta1", 0.3, "How far above it the upper bound lies.");

    public Contrast {
        if (!(0 <= delta0 && delta0 <= 1 && 0 <= delta1 && delta1 <= 1)) {
            throw new IllegalArgumentException("delta0 and delta1 must be from 0 to 1");
        }
    }

    public Contrast() {
        this(DELTA0.defaultValue(), DELTA1.defaultValue());
    }

    @Override
    public String name() {
        return "contrast";
    }

    @Override
    public String description() {
        return "Bounds at a fixed distance from the other class's mean: formulas (6) and (6').";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(DELTA0, DELTA1);
    }

    @Override
    public Delta with(Map<String, Double> values) {
        return new Contrast(values.getOrDefault(DELTA0.name(), delta0), values.getOrDefault(DELTA1.name(), delta1));
    }

    @Override
    public double lower(double otherMean, double points, int columns) {
        return otherMean - delta0;
    }

    @Override
    public double upper(double otherMean, double points, int columns) {
        return otherMean + delta1;
    }
}
