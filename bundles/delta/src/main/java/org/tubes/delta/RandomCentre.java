package org.tubes.delta;

import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.CentreChoice;

/** Any candidate, with equal chances. */
@Component(service = CentreChoice.class)
public final class RandomCentre implements CentreChoice {
    @Override
    public String name() {
        return "random";
    }

    @Override
    public String description() {
        return "A point drawn at random from those not yet covered or tried.";
    }

    @Override
    public int choose(int[] distances, int count, RandomGenerator random) {
        return random.nextInt(count);
    }
}
