package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Trainer;
import org.tubes.api.Tubes;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.shell.Argument;
import org.tubes.shell.Call;
import org.tubes.shell.Command;
import org.tubes.shell.Json;
import org.tubes.shell.Result;

/** Ways of learning on the same folds, with a paired test. */
final class CompareCommand implements Command {
    /** One deal of five folds leaves the t-test only four degrees of freedom. */
    private static final int REPEATS = 3;

    @Override
    public String name() {
        return "compare";
    }

    @Override
    public String summary() {
        return "Test whether ways of learning differ, on the same folds.";
    }

    @Override
    public List<String> operands() {
        return List.of("DATA...");
    }

    @Override
    public List<Option<?>> options(Tubes tubes) {
        return Call.join(
                List.of(variant(), level(), Call.JSON),
                Splitting.options(REPEATS),
                tubes.trainingOptions(),
                tubes.readingOptions());
    }

    @Override
    public List<String> examples() {
        return List.of(
                "compare loans.csv --label repaid --variant '' --variant '--max-conditions 5'",
                "compare a.csv b.csv --label class --variant '--psi gain' --variant '--psi laplace'");
    }

    @Override
    public Result run(Call call) {
        List<String> names = call.options().all(variant());
        if (names.size() < 2) {
            throw new InputException(
                    "compare needs at least two variants, such as --variant '' --variant '--max-conditions 5'");
        }
        Splitting splitting = Splitting.of(call.options(), REPEATS);
        List<Trainer> variants = new ArrayList<>();
        for (String name : names) {
            Options own = call.parse(name, call.tubes().trainingOptions());
            if (own.has(Option.LABEL)) {
                throw new InputException("all variants predict one column, so give --label outside --variant");
            }
            variants.add(splitting.trainer(
                    call.tubes(), merged(call.training(), own, call.tubes().trainingOptions())));
        }
        List<String> files = new ArrayList<>();
        List<List<Trial>> trials = new ArrayList<>();
        for (Argument data : call.arguments()) {
            Table table = data.table(call.reading());
            if (files.contains(table.name())) {
                throw new InputException(table.name() + " is given twice, which would count its evidence twice");
            }
            files.add(table.name());
            trials.add(new CrossValidation(call, splitting, table, Optional.empty()).run(variants));
        }
        ComparisonReport report = new ComparisonReport(
                files,
                names,
                new Comparison(splitting, trials, call.options().get(level()).orElse(0.05)));
        return call.flag(Call.JSON) ? Json.line(report::write) : Result.text(report.text());
    }

    /** As if the variant were typed after the shared options: a list grows, and a single value is replaced. */
    private static Options merged(Options shared, Options own, List<Option<?>> known) {
        Options merged = shared;
        for (Option<?> option : known) {
            for (String value : own.given().getOrDefault(option.name(), List.of())) {
                boolean list = option.arity() == Option.Arity.MANY || option.arity() == Option.Arity.COLUMNS;
                merged = (list ? merged : merged.without(option)).with(option.name(), value);
            }
        }
        return merged;
    }

    private static Option<String> variant() {
        return Option.text(
                "variant",
                "'OPTIONS'",
                Option.Arity.MANY,
                "Training options to try; the rest are tested against the first.");
    }

    private static Option<Double> level() {
        return Option.number(
                "level",
                "P",
                "between 0 and 1",
                x -> x > 0 && x < 1,
                "The chance allowed of claiming a false difference (default: 0.05).");
    }
}
