package org.tubes.impure;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Builder;
import org.tubes.cover.Context;
import org.tubes.cover.CoveringBuilder;
import org.tubes.cover.Defaults;
import org.tubes.cover.Seeker;

/** The paper's impure tubes: one system for all classes, in which each tube has its own φ. */
@Component(service = Builder.class)
public final class ImpureBuilder extends CoveringBuilder {
    /** An item costs more than in a pure tube, since it also takes a column away from φ. */
    public ImpureBuilder() {
        super(new Defaults("relative:factor=2", 0.5, 1));
    }

    @Override
    public String name() {
        return "impure";
    }

    @Override
    public String description() {
        return "Tubes that each answer by a naive Bayes law of their own; refuses where none does, or they disagree.";
    }

    @Override
    protected List<? extends Seeker> seekers(Context context) {
        return List.of(new ImpureTubes(context));
    }
}
