package org.tubes.impure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tubes.model.Condition;
import org.tubes.model.Phi;

class IdleTermsTest {
    private static final int TERMS = 6;

    @Test
    void everyAnswerStaysAndWithTwoClassesEveryTermLeftChangesOne() {
        Random random = new Random(1);
        int dropped = 0;
        for (int trial = 0; trial < 600; trial++) {
            int classes = 2 + trial % 3;
            List<Phi.Term> terms = IntStream.range(0, TERMS)
                    .mapToObj(t -> new Phi.Term(
                            new Condition.Missing("" + t, true),
                            random.longs(classes, 0, t % 2 == 0 ? 3 : 30)
                                    .boxed()
                                    .toList()))
                    .toList();
            Phi phi = new Phi(0.1, random.longs(classes, 0, 60).boxed().toList(), terms);
            Phi kept = IdleTerms.dropped(phi);
            assertEquals(answers(phi), answers(kept));
            dropped += TERMS - kept.terms().size();
            for (int t = 0; classes == 2 && t < kept.terms().size(); t++) {
                List<Phi.Term> fewer = new ArrayList<>(kept.terms());
                fewer.remove(t);
                assertNotEquals(answers(kept), answers(new Phi(0.1, phi.start(), fewer)));
            }
        }
        assertTrue(dropped > 600);
    }

    /** For every case, the winning class, or -1 for a tie. */
    private static List<Integer> answers(Phi phi) {
        List<Integer> answers = new ArrayList<>();
        for (int met = 0; met < 1 << TERMS; met++) {
            List<Long> sums = new ArrayList<>(phi.start());
            for (Phi.Term term : phi.terms()) {
                long times = met >> Integer.parseInt(term.condition().column()) & 1;
                for (int c = 0; c < sums.size(); c++) {
                    sums.set(c, sums.get(c) + times * term.weights().get(c));
                }
            }
            Long most = Collections.max(sums);
            answers.add(Collections.frequency(sums, most) > 1 ? -1 : sums.indexOf(most));
        }
        return answers;
    }
}
