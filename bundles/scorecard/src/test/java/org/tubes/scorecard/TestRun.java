package org.tubes.scorecard;

import org.tubes.api.CentreChoice;
import org.tubes.api.Constraints;
import org.tubes.api.Delta;
import org.tubes.api.Listener;
import org.tubes.api.Options;
import org.tubes.api.Psi;
import org.tubes.api.Run;
import org.tubes.api.Workers;
import org.tubes.delta.Scaled;
import org.tubes.psi.Gain;

/** A run with the default strategies. */
record TestRun(Options options, Constraints constraints, Workers workers, boolean proceed) implements Run {
    TestRun(Constraints constraints) {
        this(Options.NONE, constraints, Workers.CALLER, true);
    }

    @Override
    public long seed() {
        return 1;
    }

    @Override
    public Psi psi() {
        return new Gain();
    }

    @Override
    public Delta delta() {
        return new Scaled(1);
    }

    @Override
    public CentreChoice centres() {
        throw new UnsupportedOperationException("the scorecard draws its own centres");
    }

    @Override
    public Listener listener() {
        return Listener.SILENT;
    }
}
