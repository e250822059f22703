package org.tubes.cover;

import java.util.List;
import org.tubes.api.Builder;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.model.TubeSystem;

/** A method that takes the paper's parameters and builds its tubes by {@link Covering}. */
public abstract class CoveringBuilder implements Builder {
    private final Standard standard;

    protected CoveringBuilder(Standard standard) {
        this.standard = standard;
    }

    /** One seeker for each system of tubes to build. */
    protected abstract List<? extends Seeker> seekers(Search search);

    @Override
    public List<Option<?>> options() {
        return Settings.OPTIONS;
    }

    @Override
    public String defaultPsi(Options options) {
        return Settings.of(options).linearPsi().orElse(standard.psi());
    }

    @Override
    public String defaultDelta(Options options) {
        return Settings.of(options).literal() ? "contrast" : "scaled";
    }

    @Override
    public TubeSystem build(TrainingSet data, Run run) {
        Search search = Search.of(data, run, standard);
        return Covering.by(search, seekers(search));
    }
}
