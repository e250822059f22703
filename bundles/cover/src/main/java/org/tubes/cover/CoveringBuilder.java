package org.tubes.cover;

import java.util.List;
import org.tubes.api.Builder;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Run;
import org.tubes.api.TrainingSet;
import org.tubes.model.Field;
import org.tubes.model.TubeSystem;

/** A method that takes the paper's parameters and builds its tubes by {@link Covering}. */
public abstract class CoveringBuilder implements Builder {
    private final Defaults defaults;

    protected CoveringBuilder(Defaults defaults) {
        this.defaults = defaults;
    }

    /** One seeker for each system of tubes to build. */
    protected abstract List<? extends Seeker> seekers(Context context);

    @Override
    public List<Option<?>> options() {
        return Settings.OPTIONS;
    }

    @Override
    public String defaultPsi(Options options) {
        return Settings.of(options).linearPsi().orElse(defaults.psi());
    }

    @Override
    public String defaultDelta(Options options) {
        return Settings.of(options).literal() ? "contrast" : "scaled";
    }

    @Override
    public TubeSystem build(TrainingSet data, Run run) {
        AllRows rows = new AllRows(data);
        ColumnCap cap = new ColumnCap(run.constraints(), rows);
        List<Field> fields = data.fields();
        while (true) {
            Context context = Context.of(data, fields, run, defaults, rows);
            TubeSystem system = Covering.by(context, seekers(context));
            if (cap.keptBy(system)) {
                return system;
            }
            if (!run.proceed()) {
                return cap.cut(system);
            }
            fields = cap.fewer(fields, system);
        }
    }
}
