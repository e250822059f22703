package org.tubes.recognizer;

import org.tubes.api.Recognizer;
import org.tubes.model.Model;

/** The way to score with a model when nothing else of Tubes is at hand. */
public final class Recognizers {
    private Recognizers() {}

    /** Prepares a model for scoring. Keep the result: it is what makes each call fast. */
    public static Recognizer of(Model model) {
        return new ModelRecognizer(model);
    }
}
