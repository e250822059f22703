package org.tubes.spark;

import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.param.StringArrayParam;

/**
 * The parameters of both stages. Spark finds a parameter by its method, and compares parameters by owner and name, so
 * each call may make a new one.
 */
public interface SharedParams extends Params {
    /** The column of answers: {@code prediction} by default, and null on refusal. */
    default Param<String> predictionCol() {
        return new Param<>(this, "predictionCol", "the column of answers, which is null on refusal");
    }

    /** If set, a column that maps each class to its probability. Only scorecards give one. */
    default Param<String> probabilityCol() {
        return new Param<>(this, "probabilityCol", "if set, a column that maps each class to its probability");
    }

    /** Any options of {@code bin/tubes}, each as {@code name=value}. */
    default StringArrayParam options() {
        return new StringArrayParam(this, "options", "options of bin/tubes, each as name=value");
    }
}
