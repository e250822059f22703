package org.tubes.model;

import java.io.Serializable;
import java.util.List;

/**
 * How the training rows spread, for the card's table of risks and for measuring drift.
 *
 * @param scores for a scorecard of two classes, each score that a training row has, ascending; otherwise empty
 * @param answers the rows given each class, or for a scorecard led by it, and last those refused
 * @param columns one for each column that the model reads and that has no table, split where its items split it
 */
public record Baseline(List<Score> scores, List<Long> answers, List<Spread> columns) implements Serializable {
    /** That of a model of format 1, or one written or changed by hand. */
    public static final Baseline UNKNOWN = new Baseline(List.of(), List.of(), List.of());

    /** The training rows of each class that have one score. */
    public record Score(int score, List<Long> rows) implements Serializable {
        public Score {
            rows = List.copyOf(rows);
        }
    }

    /** {@code rows.get(line).get(class)} training rows fall on each line. */
    public record Spread(Bands bands, List<List<Long>> rows) implements Serializable {
        public Spread {
            rows = rows.stream().map(List::copyOf).toList();
        }
    }

    public Baseline {
        scores = List.copyOf(scores);
        answers = List.copyOf(answers);
        columns = List.copyOf(columns);
    }
}
