package org.tubes.delta;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.CentreChoice;

/** The paper's choice of the next centre. Ties are drawn by lot, so that a sorted file does not steer the search. */
@Component(service = CentreChoice.class)
public final class FarthestCentre implements CentreChoice {
    @Override
    public String name() {
        return "farthest";
    }

    @Override
    public String description() {
        return "The point farthest from the centres built, each in its tube's own metric.";
    }

    @Override
    public int choose(int[] distances, int count, RandomGenerator random) {
        int farthest = Arrays.stream(distances, 0, count).max().orElseThrow();
        int[] tied =
                IntStream.range(0, count).filter(i -> distances[i] == farthest).toArray();
        return tied[random.nextInt(tied.length)];
    }
}
