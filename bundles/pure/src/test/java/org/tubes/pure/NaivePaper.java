package org.tubes.pure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.api.Delta;
import org.tubes.api.Psi;

/** The paper's algorithm for pure tubes, sentence by sentence, on arrays of zeros and ones. */
record NaivePaper(List<int[]> a, List<int[]> b, Psi psi, Delta delta, double q, int gamma, int iterations) {
    /** Definition 2. The centre maps each essential feature to its coordinate. */
    record NaiveTube(Map<Integer, Integer> centre, int radius) {
        /** Definition 1. */
        int distance(int[] x) {
            return centre.entrySet().stream()
                    .mapToInt(at -> Math.abs(x[at.getKey()] - at.getValue()))
                    .sum();
        }

        List<int[]> of(List<int[]> points) {
            return points.stream().filter(x -> distance(x) <= radius).toList();
        }
    }

    List<NaiveTube> system(SplittableRandom lots) {
        List<NaiveTube> system = new ArrayList<>();
        List<int[]> untried = new ArrayList<>(a);
        while (!untried.isEmpty() && !complete(system)) {
            int most = untried.stream().mapToInt(x -> away(x, system)).max().orElseThrow();
            List<int[]> farthest =
                    untried.stream().filter(x -> away(x, system) == most).toList();
            int[] start = farthest.get(lots.nextInt(farthest.size()));
            untried.remove(start);
            from(start)
                    .filter(this::distinguishing)
                    .filter(tube -> !system.contains(tube))
                    .ifPresent(system::add);
        }
        return system;
    }

    /** Definition 4. */
    boolean complete(List<NaiveTube> system) {
        return a.stream().allMatch(x -> system.stream().anyMatch(tube -> tube.distance(x) <= tube.radius()));
    }

    private static int away(int[] x, List<NaiveTube> system) {
        return system.stream().mapToInt(tube -> tube.distance(x)).min().orElse(0);
    }

    /** Inequality (3), for φ = 1. */
    private boolean distinguishing(NaiveTube tube) {
        return (double) tube.of(b).size() / (tube.of(a).size() + tube.of(b).size()) < q;
    }

    private Optional<NaiveTube> from(int[] start) {
        Optional<NaiveTube> tube =
                bestRadius(IntStream.range(0, start.length).boxed().collect(Collectors.toMap(l -> l, l -> start[l])));
        for (int i = 0; i < iterations && tube.isPresent(); i++) {
            Optional<NaiveTube> next = next(tube.get());
            if (i > 0 && quality(next.orElseThrow()) < quality(tube.get())) {
                break;
            }
            tube = next;
        }
        return tube;
    }

    private Optional<NaiveTube> next(NaiveTube tube) {
        List<int[]> inside = tube.of(a);
        int n = a.get(0).length;
        Map<Integer, Integer> centre = new HashMap<>();
        for (int l = 0; l < n; l++) {
            double sigma = mean(inside, l);
            if (sigma <= delta.lower(mean(b, l), inside.size(), n)) {
                centre.put(l, 0);
            } else if (sigma >= delta.upper(mean(b, l), inside.size(), n)) {
                centre.put(l, 1);
            }
        }
        return bestRadius(centre);
    }

    private static double mean(List<int[]> points, int l) {
        return points.stream().mapToInt(x -> x[l]).average().orElseThrow();
    }

    private Optional<NaiveTube> bestRadius(Map<Integer, Integer> centre) {
        return IntStream.rangeClosed(0, centre.size())
                .mapToObj(r -> new NaiveTube(centre, r))
                .filter(tube -> tube.of(a).size() > gamma)
                .reduce((smaller, larger) -> quality(larger) > quality(smaller) ? larger : smaller);
    }

    private double quality(NaiveTube tube) {
        return psi.quality(tube.of(a).size(), tube.of(b).size(), a.size(), b.size());
    }
}
