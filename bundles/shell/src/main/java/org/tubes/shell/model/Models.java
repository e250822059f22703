package org.tubes.shell.model;

import java.io.IOException;
import org.tubes.api.Option;
import org.tubes.model.Model;
import org.tubes.shell.Call;
import org.tubes.shell.Json;
import org.tubes.shell.Result;
import org.tubes.store.ModelFile;
import org.tubes.store.ModelSummary;

/** How commands hand a model over. */
public final class Models {
    /** {@link Call#OUT}, described for a command that makes a model. */
    public static final Option<String> OUT =
            Option.text(Call.OUT.name(), "MODEL.json", Option.Arity.ONE, "Save the model in this file.");

    private Models() {}

    /** Saves the model if {@code --out} was given. True if it went to stdout, where nothing else may then go. */
    public static boolean save(Call call, Model model) throws IOException {
        if (call.options().has(OUT)) {
            byte[] bytes = ModelFile.bytes(model);
            call.stream(out -> out.write(bytes));
        }
        return call.options().get(OUT).filter("-"::equals).isPresent();
    }

    /** A result that passes the model on, and prints as its card or, under {@code --json}, as its summary. */
    public static Result shown(Call call, Model model) {
        return shown(call, model, "", json -> {});
    }

    static Result shown(Call call, Model model, String moreText, Json.Body moreFields) {
        return Result.of(
                model,
                call.flag(Call.JSON)
                        ? Json.line(json -> {
                            json.writeStartObject();
                            ModelSummary.write(model, json);
                            moreFields.write(json);
                            json.writeEndObject();
                        })
                        : Result.text(call.tubes().show(model) + moreText));
    }
}
