package org.tubes.psi;

import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Parameter;
import org.tubes.api.Psi;

/** The points gained, less a price for each point of another class. */
@Component(service = Psi.class)
public record Linear(double price) implements Psi {
    private static final Parameter PRICE = new Parameter("price", 4, "How many own points one other point cancels.");

    public Linear {
        if (!(price > 0)) {
            throw new IllegalArgumentException("price must be above 0");
        }
    }

    public Linear() {
        this(PRICE.defaultValue());
    }

    @Override
    public String name() {
        return "linear";
    }

    @Override
    public String description() {
        return "Own points less a price for each other point: n1 - price * n2.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(PRICE);
    }

    @Override
    public Psi with(Map<String, Double> values) {
        return new Linear(values.getOrDefault(PRICE.name(), price));
    }

    @Override
    public double quality(double n1, double n2, double total1, double total2) {
        return n1 - price * n2;
    }
}
