package org.tubes.cover;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.model.InputException;

/**
 * The paper's parameters, as given or by default.
 *
 * @param q empty where it is to follow the class shares
 * @param patience how many centres in a row may fail before the search gives up
 */
public record Settings(boolean literal, Optional<Double> q, int gamma, int iterations, int patience) {
    public static final Option<Double> Q = Option.number(
            "q",
            "P",
            "from 1e-9 to below 1",
            x -> x >= 1e-9 && x < 1,
            "A tube must err on less than this share of its points (default: set by the class shares; 0.1 with --literal).");
    public static final Option<Integer> GAMMA =
            Option.count("gamma", 0, "A tube must hold more than this many of its own points (default: 4).");
    public static final Option<Integer> ITERATIONS =
            Option.count("iterations", 1, "The most iterations from one centre (default: 5).");
    public static final Option<Integer> PATIENCE = Option.count(
            "patience", 1, "Give up after this many failed centres in a row (default: 18; never with --literal).");
    public static final Option<Boolean> LITERAL = Option.flag("literal", "Turn off every departure from the paper.");

    /** What a builder on {@link Covering} honours. */
    public static final List<Option<?>> OPTIONS = List.of(
            Q,
            GAMMA,
            ITERATIONS,
            PATIENCE,
            LITERAL,
            Option.CENTRES,
            Option.MAX_ITEMS,
            Option.MAX_TUBES,
            Option.MAX_CONDITIONS,
            Option.REQUIRE_COLUMN,
            Option.MAX_COLUMNS,
            Option.WEIGHT,
            Option.COUNT);

    private static final double LITERAL_Q = 0.1;

    public static Settings of(Options options) {
        boolean literal = options.get(LITERAL).orElse(false);
        if (literal && options.has(Option.REQUIRE_COLUMN)) {
            throw new InputException(
                    "--require-column cannot go with --literal, where δ alone chooses features; leave one out");
        }
        return new Settings(
                literal,
                options.get(Q).or(() -> literal ? Optional.of(LITERAL_Q) : Optional.empty()),
                options.get(GAMMA).orElse(4),
                options.get(ITERATIONS).orElse(5),
                options.get(PATIENCE).orElse(literal ? Integer.MAX_VALUE : 18));
    }

    /** Where q is known, the linear Ψ that breaks even at that q. */
    Optional<String> linearPsi() {
        return q.map(bound -> "linear:price="
                + new BigDecimal((1 - bound) / bound, new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString());
    }
}
