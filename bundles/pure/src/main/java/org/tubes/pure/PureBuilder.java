package org.tubes.pure;

import java.util.List;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Builder;
import org.tubes.cover.Context;
import org.tubes.cover.CoveringBuilder;
import org.tubes.cover.Defaults;
import org.tubes.cover.Seeker;

/** The paper's q-distinguishing pure tubes: a system for each class, against all the others. */
@Component(service = Builder.class)
public final class PureBuilder extends CoveringBuilder {
    public PureBuilder() {
        super(new Defaults("relative", 0.25, 0.5));
    }

    @Override
    public String name() {
        return "pure";
    }

    @Override
    public String description() {
        return "Tubes that each hold one class; refuses a row that no tube holds, or tubes of two classes.";
    }

    @Override
    protected List<? extends Seeker> seekers(Context context) {
        return IntStream.range(0, context.sample().classes())
                .mapToObj(label -> new PureTubes(context, label))
                .toList();
    }
}
