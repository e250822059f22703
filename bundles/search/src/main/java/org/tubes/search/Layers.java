package org.tubes.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Sums of every feature over one set of points after another, as a local search asks for them. Its sets resemble each
 * other, so each is worked out from the known one that differs in the fewest points (histogram subtraction). Sums are
 * exact, and so the same whichever that is. Safe across threads.
 */
public final class Layers {
    private static final int REMEMBERED = 8;

    private final Cube cube;
    private final long[] amounts;
    private final Layer empty;
    private final Deque<Layer> recent = new ArrayDeque<>();

    /** Some points: how many they are, their sum, and the sum of those that meet each feature. Nothing may be changed. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Layer(long[] points, int size, long sum, long[] meeting) {}

    /** {@code amounts} has one for each of the cube's rows, and is taken over. An amount may pack several fields. */
    public Layers(Cube cube, long[] amounts) {
        this.cube = cube;
        this.amounts = amounts;
        empty = new Layer(Bits.none(cube.rows()), 0, 0, new long[0]);
    }

    public Layer of(long[] points) {
        int size = Bits.count(points);
        Layer base = empty;
        int least = size;
        for (Layer known : known()) {
            int distance = size + known.size - 2 * Bits.countBoth(points, known.points);
            if (distance == 0) {
                return known;
            }
            if (distance < least) {
                least = distance;
                base = known;
            }
        }
        Layer layer = from(base, points, size);
        remember(base);
        remember(layer);
        return layer;
    }

    private Layer from(Layer base, long[] points, int size) {
        int[] changed = Bits.rows(Bits.xor(points, base.points));
        long[] changes = new long[changed.length];
        long sum = base.sum;
        for (int i = 0; i < changed.length; i++) {
            int point = changed[i];
            changes[i] = (2 * (points[point >>> 6] >>> point & 1) - 1) * amounts[point];
            sum += changes[i];
        }
        long[] meeting = cube.sums(changed, changes);
        long[] before = base.meeting;
        for (int feature = 0; feature < before.length; feature++) {
            meeting[feature] += before[feature];
        }
        return new Layer(points, size, sum, meeting);
    }

    private synchronized List<Layer> known() {
        return List.copyOf(recent);
    }

    private synchronized void remember(Layer layer) {
        recent.removeIf(known -> known.points == layer.points);
        if (layer.size > 0) {
            recent.addFirst(layer);
        }
        if (recent.size() > REMEMBERED) {
            recent.removeLast();
        }
    }
}
