package org.tubes.cover;

import org.tubes.api.Psi;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.search.Iteration;
import org.tubes.search.Iteration.Step;

/** What all parts of one run of {@code pure} or {@code impure} share. */
public record Search(Run run, Settings settings, Standard standard, Sample sample, AllRows allRows) {
    /** The chance of a prejudice that the test allows in a run, as a logarithm: one in twenty. */
    private static final double DOUBT = Math.log(20);

    static Search of(TrainingSet data, Run run, Standard standard) {
        Settings settings = Settings.of(run.options());
        return new Search(run, settings, standard, new Sample(data, run, settings.literal()), new AllRows(data));
    }

    /** The iteration for these points. */
    public Iteration iteration(Psi psi, long[] own, long[] other) {
        return iteration(psi, own, other, settings.gamma());
    }

    Iteration iteration(Psi psi, long[] own, long[] other, double gamma) {
        Iteration iteration = new Iteration(sample.cube(), psi, run.delta(), own, other, sample.weights(), gamma);
        return settings.literal() ? iteration.literal() : iteration;
    }

    /**
     * The test for prejudices: whether chance alone would hardly give such a tube, of all those that the search could
     * have reached (Bonferroni's correction).
     *
     * @param surprise minus the logarithm of the chance that one given tube does as well on shuffled labels
     */
    public boolean beyondChance(Step tube, double surprise) {
        return surprise > sample.length(tube.features()) + DOUBT;
    }
}
