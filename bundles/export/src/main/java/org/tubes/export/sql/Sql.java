package org.tubes.export.sql;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tubes.model.Numbers;

/** Pieces of SQL that are the same in every dialect. */
final class Sql {
    /** Starts a further line of an expression. */
    static final String BREAK = "\n        ";

    /** Engines limit an expression's depth to 1000 and a call's arguments to 100, so long lists become trees. */
    private static final int FAN = 40;

    private static final int EXACT_DIGITS = 15;
    private static final int SMALL_INTEGER = 100_000;

    private Sql() {}

    static String join(String operator, List<String> operands) {
        return tree(operands, group -> String.join(operator, group), group -> "(" + String.join(operator, group) + ")");
    }

    /** A call of an associative function; one argument stands for itself. */
    static String call(String function, List<String> arguments) {
        Function<List<String>, String> call =
                group -> group.size() == 1 ? group.get(0) : function + "(" + String.join(", ", group) + ")";
        return tree(arguments, call, call);
    }

    /** A sum with a term on each line. */
    static String sum(List<String> terms) {
        return terms.isEmpty() ? "0" : join(BREAK + "+ ", terms);
    }

    static String when(String condition, String value) {
        return "WHEN " + condition + " THEN " + value;
    }

    /** A CASE with a branch on each line, which is NULL where none applies. */
    static String cases(List<String> branches) {
        return "CASE" + BREAK + String.join(BREAK, branches) + BREAK + "END";
    }

    /** The value where the condition is true, and 0 where it is false or unknown. */
    static String only(String condition, long value) {
        return "CASE " + when(condition, integer(value)) + " ELSE 0 END";
    }

    /** Large values are widened, lest their sum overflow. */
    static String integer(long value) {
        return Math.abs(value) < SMALL_INTEGER ? Long.toString(value) : "CAST(" + value + " AS BIGINT)";
    }

    /** Without an exponent a literal is a decimal, and a long decimal does not always become the nearest double. */
    static String number(double value) {
        BigDecimal decimal = new BigDecimal(Numbers.text(value));
        if (decimal.precision() <= EXACT_DIGITS && decimal.scale() >= 0 && decimal.scale() <= EXACT_DIGITS) {
            return decimal.toPlainString();
        }
        int exponent = decimal.precision() - decimal.scale() - 1;
        return decimal.scaleByPowerOfTen(-exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }

    /** A user's text for a comment, without anything that could end the comment or mislead a tool that splits SQL. */
    static String remark(String text) {
        return text.replaceAll("[^\\p{L}\\p{M}\\p{N} _.,()<>=+%-]", "_");
    }

    private static String tree(
            List<String> leaves, Function<List<String>, String> root, Function<List<String>, String> branch) {
        if (leaves.size() <= FAN) {
            return root.apply(leaves);
        }
        List<String> branches = new ArrayList<>();
        for (int from = 0; from < leaves.size(); from += FAN) {
            branches.add(branch.apply(leaves.subList(from, Math.min(from + FAN, leaves.size()))));
        }
        return tree(branches, root, branch);
    }
}
