package org.tubes.impure;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tubes.model.Phi;

/** Finds the terms of a φ that can never change its answer. Its terms read different columns, so any may be met. */
final class IdleTerms {
    private IdleTerms() {}

    /** A φ with the same answer for every case. With two classes, none of its terms is idle. */
    static Phi dropped(Phi phi) {
        List<Integer> contenders = IntStream.range(0, phi.start().size())
                .filter(c -> IntStream.range(0, phi.start().size()).noneMatch(rival -> leastLead(phi, rival, c) > 0))
                .boxed()
                .toList();
        Phi kept = phi;
        for (int t = phi.terms().size() - 1; t >= 0; t--) {
            List<Phi.Term> rest = new ArrayList<>(kept.terms());
            Phi.Term term = rest.remove(t);
            Phi without = new Phi(phi.unit(), phi.start(), rest);
            if (contenders.stream().noneMatch(a -> contenders.stream().anyMatch(b -> decides(term, without, a, b)))) {
                kept = without;
            }
        }
        return kept;
    }

    private static long leastLead(Phi phi, int a, int b) {
        return phi.start().get(a)
                - phi.start().get(b)
                + phi.terms().stream()
                        .mapToLong(term -> Math.min(0, lead(term, a, b)))
                        .sum();
    }

    /** Whether the term can bring class a from behind b to a tie, or from a tie to the lead. */
    private static boolean decides(Phi.Term term, Phi others, int a, int b) {
        long gain = lead(term, a, b);
        if (gain <= 0) {
            return false;
        }
        // Subset sums: bit i is set if the other terms can make a lead by least + i.
        long least = leastLead(others, a, b);
        BigInteger reachable = BigInteger.ONE;
        for (Phi.Term other : others.terms()) {
            reachable = reachable.or(reachable.shiftLeft(Math.toIntExact(Math.abs(lead(other, a, b)))));
        }
        for (long lead = Math.max(least, -gain); lead <= 0; lead++) {
            if (reachable.testBit(Math.toIntExact(lead - least))) {
                return true;
            }
        }
        return false;
    }

    private static long lead(Phi.Term term, int a, int b) {
        return term.weights().get(a) - term.weights().get(b);
    }
}
