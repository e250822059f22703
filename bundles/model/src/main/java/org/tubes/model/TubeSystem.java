package org.tubes.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The paper's recognizer: the answer on which all tubes that hold a point agree, or else a refusal.
 *
 * @param uncovered how many training rows keep the system from being complete (definition 4)
 */
public record TubeSystem(List<Member> rules, long uncovered) implements Decision {
    public TubeSystem {
        rules = List.copyOf(rules);
    }

    public boolean complete() {
        return uncovered == 0;
    }

    @Override
    public List<Condition> items() {
        List<Condition> read = new ArrayList<>(Decision.super.items());
        for (Member member : rules) {
            if (member instanceof Impure impure) {
                impure.phi().terms().forEach(term -> read.add(term.condition()));
            }
        }
        return read;
    }

    /** A q-distinguishing tube. */
    public sealed interface Member extends Rule {
        /** The left side of inequality (3) on the training rows. */
        double q();
    }

    /** A tube whose answer is always {@code forClass}. */
    public record Pure(Tube tube, int forClass, List<Long> held, double q) implements Member {
        public Pure {
            held = List.copyOf(held);
        }
    }

    /** A tube whose answer is that of its φ; {@code forClass} is only the commonest class in it. */
    public record Impure(Tube tube, int forClass, Phi phi, List<Long> held, double q) implements Member {
        public Impure {
            held = List.copyOf(held);
        }
    }
}
