package org.tubes.cover;

import java.util.List;
import java.util.Optional;
import org.tubes.cover.Goal.Merit;
import org.tubes.model.TubeSystem;
import org.tubes.search.Iteration.Step;

/** Finds one kind of tube for {@link Covering}: the pure tubes of one class, or impure tubes. */
public interface Seeker {
    /** The points of the sample that its tubes are to cover. */
    long[] points();

    /** The search for the next tube, given its earlier tubes and the points that they hold. */
    Round round(List<Step> earlier, long[] covered, Room room);

    /** The tube as it enters the model, if it satisfies (3) on all rows. */
    Optional<TubeSystem.Member> member(Step tube);

    /** The search for one tube. It is called from several threads. */
    interface Round {
        /** Iterates from a centre. Attempts are numbered so that they can start in different ways. */
        Optional<Found> from(int centre, int attempt);

        /** A tube that was built earlier, mended and judged anew. */
        Found again(Step tube);
    }

    /** Where the iteration ended; {@code beyondChance} is false for a prejudice. */
    record Found(Step tube, Merit merit, boolean distinguishing, boolean beyondChance) {
        boolean acceptable() {
            return distinguishing && beyondChance;
        }
    }
}
