package org.tubes.pmml;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Exporter;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Scorecard;

/** A scorecard or a checklist as PMML. Every export loads this class, so it names none of the library's. */
@Component
public final class PmmlExporter implements Exporter {
    private static final Option<Integer> REASONS =
            Option.count("reasons", 1, "Add the N columns or tubes that add the most to each row's risk, worst first.");

    /** As many as a lender's letter gives. */
    private static final int USUAL_REASONS = 4;

    private static final int MOST_REASONS = 100;

    @Override
    public String name() {
        return "pmml";
    }

    @Override
    public String description() {
        return "A scorecard or a checklist as PMML 4.4, with reason codes.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(REASONS);
    }

    @Override
    public void export(Model model, Optional<Labelled> data, Options options, Appendable out) throws IOException {
        if (!(model.plain() instanceof Scorecard card)) {
            throw new InputException("PMML is for scorecards and checklists, and this model's method is "
                    + model.provenance().method() + "; export it --to sql");
        }
        if (options.has(REASONS) && model.classes().size() != 2) {
            throw new InputException(
                    "reasons are for a model of two classes, which gives one risk; leave --reasons out");
        }
        int reasons = options.get(REASONS).orElse(USUAL_REASONS);
        if (reasons > MOST_REASONS) {
            throw new InputException("PMML gives at most " + MOST_REASONS + " reasons; ask for fewer");
        }
        out.append(Document.text(model, card, reasons));
    }
}
