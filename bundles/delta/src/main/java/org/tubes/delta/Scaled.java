package org.tubes.delta;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Delta;
import org.tubes.api.Parameter;

/** Formulas (6) and (6′) with a Δ that shrinks as the tube grows. A feature that all points share can always pass. */
@Component(service = Delta.class)
public record Scaled(double z) implements Delta {
    private static final Parameter Z = new Parameter("z", 2, "The number of standard errors.");

    public Scaled {
        if (!(z >= 0)) {
            throw new IllegalArgumentException("z must be at least 0");
        }
    }

    public Scaled() {
        this(Z.defaultValue());
    }

    @Override
    public String name() {
        return "scaled";
    }

    @Override
    public String description() {
        return "Bounds z standard errors from the other class's mean, so they narrow as the tube grows.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(Z);
    }

    @Override
    public Delta with(Map<String, Double> values) {
        return new Scaled(values.getOrDefault(Z.name(), z));
    }

    @Override
    public double lower(double otherMean, double points, int columns) {
        return Math.max(0, otherMean - margin(otherMean, points));
    }

    @Override
    public double upper(double otherMean, double points, int columns) {
        return Math.min(1, otherMean + margin(otherMean, points));
    }

    private double margin(double mean, double points) {
        double count = Math.max(1, points);
        // Half a point on each side keeps the margin above 0 where the other class never varies.
        double smoothed = (mean * count + 0.5) / (count + 1);
        return z * Math.sqrt(smoothed * (1 - smoothed) / count);
    }
}
