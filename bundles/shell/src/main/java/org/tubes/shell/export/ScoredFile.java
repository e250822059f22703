package org.tubes.shell.export;

import java.util.function.Consumer;
import org.tubes.api.Exporter;
import org.tubes.model.Model;
import org.tubes.shell.Argument;
import org.tubes.shell.Call;
import org.tubes.shell.evaluation.LabelledRows;

/** The rows of {@code --data}, streamed through the model. */
record ScoredFile(Call call, Model model, Argument file) implements Exporter.Labelled {
    /** Without its folder, which a report's readers need not see. */
    @Override
    public String name() {
        return file.text().equals("-") ? "stdin" : file.text().replaceFirst("(?s).*[/\\\\]", "");
    }

    @Override
    public void forEach(Consumer<Exporter.Part> parts) {
        LabelledRows.scan(
                call,
                model,
                file,
                rows -> parts.accept(new Exporter.Part(
                        rows.table(), rows.labels(), call.tubes().predict(model, rows.table()))));
    }
}
