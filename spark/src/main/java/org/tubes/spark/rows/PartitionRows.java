package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.TreeMap;

/** The rows of each partition, which give every row a number that outlasts the loss of an executor. */
final class PartitionRows implements Serializable {
    private static final long serialVersionUID = 1L;

    private final TreeMap<Integer, Long> rows = new TreeMap<>();
    private long total;

    void add(int partition, long more) {
        rows.merge(partition, more, Long::sum);
        total += more;
    }

    void add(PartitionRows others) {
        others.rows.forEach(this::add);
    }

    long total() {
        return total;
    }

    /** The number of each partition's first row, and then the total. */
    long[] starts(int partitions) {
        long[] starts = new long[partitions + 1];
        for (int i = 0; i < partitions; i++) {
            starts[i + 1] = starts[i] + rows.getOrDefault(i, 0L);
        }
        return starts;
    }
}
