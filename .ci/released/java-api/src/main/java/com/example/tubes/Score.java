package com.example.tubes;

import java.nio.file.Path;
import java.util.Map;
import org.tubes.api.Recognizer;
import org.tubes.model.Model;
import org.tubes.model.Verdict;
import org.tubes.recognizer.Recognizers;
import org.tubes.recognizer.wording.Explanations;
import org.tubes.store.ModelFile;

/** Scores one case with the model that {@link Train} saved. It needs no engine and no plug-in. */
public final class Score {
    private Score() {}

    public static void main(String[] arguments) {
        Model model = ModelFile.load(Path.of("model.json"));
        // Make it once, and share it among threads.
        Recognizer recognizer = Recognizers.of(model);

        Map<String, Object> loan = Map.of("income", 28_000, "late_payments", 0, "home", "rent");
        Verdict verdict = recognizer.predict(loan);
        if (verdict instanceof Verdict.Answer answer) {
            System.out.println("Answer: " + answer.label());
        } else if (verdict instanceof Verdict.Refusal refusal) {
            System.out.println("Refused: " + refusal.reason());
        }

        System.out.println();
        System.out.print(new Explanations(model).page(recognizer.explain(loan), recognizer.fewestChanges(loan)));
    }
}
