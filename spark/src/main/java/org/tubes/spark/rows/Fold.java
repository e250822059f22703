package org.tubes.spark.rows;

import java.io.Serializable;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.tubes.spark.input.Parcel;
import scala.Tuple2;

/** One Spark job that adds up a term for each item, in the order of the items. */
interface Fold<T extends Serializable, S extends Serializable> extends Serializable {
    /** The most terms that the driver holds at once. */
    int DRIVER_TERMS = 4;

    /** The most terms that an executor adds in one task. */
    int FAN_IN = 16;

    S term(T item);

    S plus(S earlier, S later);

    /** Empty if there are no items. Of several mistakes in them, the first is thrown. */
    default Optional<S> over(JavaRDD<Parcel<T>> items) {
        JavaPairRDD<Integer, Parcel<S>> terms = JavaPairRDD.fromJavaRDD(items.mapPartitionsWithIndex(
                (index, part) -> partition(part).map(term -> new Tuple2<>(index, term)).stream()
                        .iterator(),
                false));
        // Spark's own treeReduce adds terms as they arrive, which would let timing change the model.
        for (int count = items.getNumPartitions(); count > DRIVER_TERMS; count = terms.getNumPartitions()) {
            terms = terms.mapToPair(term -> new Tuple2<>(term._1() / FAN_IN, term))
                    .groupByKey((count + FAN_IN - 1) / FAN_IN)
                    .mapValues(group -> inOrder(group).orElseThrow());
        }
        return inOrder(terms.collect()).map(Parcel::get);
    }

    private Optional<Parcel<S>> partition(Iterator<Parcel<T>> items) {
        if (!items.hasNext()) {
            return Optional.empty();
        }
        return Optional.of(Parcel.of(() -> {
            S sum = term(items.next().get());
            while (items.hasNext()) {
                sum = plus(sum, term(items.next().get()));
            }
            return sum;
        }));
    }

    private Optional<Parcel<S>> inOrder(Iterable<Tuple2<Integer, Parcel<S>>> terms) {
        Map<Integer, Parcel<S>> sorted = new TreeMap<>();
        terms.forEach(term -> sorted.put(term._1(), term._2()));
        return sorted.values().stream().reduce((earlier, later) -> Parcel.of(() -> plus(earlier.get(), later.get())));
    }
}
