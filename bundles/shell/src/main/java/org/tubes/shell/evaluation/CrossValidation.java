package org.tubes.shell.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tubes.api.Listener;
import org.tubes.api.Trainer;
import org.tubes.evaluation.Figures;
import org.tubes.evaluation.Folds;
import org.tubes.evaluation.Tally;
import org.tubes.model.InputException;
import org.tubes.model.Model;
import org.tubes.model.Table;
import org.tubes.shell.Call;

/** Runs sets of options on the same folds of one table. Fits run one after another, so that their times are honest. */
final class CrossValidation {
    private final Call call;
    private final Splitting splitting;
    private final Table table;
    private final Optional<String> by;
    private final Set<String> noted = ConcurrentHashMap.newKeySet();
    private boolean quiet;

    CrossValidation(Call call, Splitting splitting, Table table, Optional<String> by) {
        this.call = call;
        this.splitting = splitting;
        this.table = table;
        this.by = by;
    }

    /** Drops the folds' notes, for a caller that has already trained on the whole table. */
    CrossValidation quietly() {
        quiet = true;
        return this;
    }

    /** One trial for each of the variants. */
    List<Trial> run(List<Trainer> variants) {
        List<Running> trials =
                Stream.generate(Running::new).limit(variants.size()).toList();
        LabelledRows all = LabelledRows.of(table, splitting.label(), by);
        long unlabelled =
                IntStream.range(0, table.rows()).filter(all.labels()::missing).count();
        Random random = new Random(splitting.seed());
        for (int repeat = 0; repeat < splitting.repeats(); repeat++) {
            Folds folds = splitting.deal(table, random);
            for (int fold = 0; fold < folds.count(); fold++) {
                Table learning = table.select(folds.outside(fold));
                LabelledRows held = LabelledRows.of(table.select(folds.inside(fold)), splitting.label(), by);
                int number = repeat * folds.count() + fold + 1;
                for (int v = 0; v < variants.size(); v++) {
                    trials.get(v).add(learning, held, variants.get(v), number);
                }
            }
        }
        if (unlabelled > 0 && !quiet) {
            call.listener().note(table.name() + ": rows left out because they have no label: " + unlabelled);
        }
        return trials.stream().map(trial -> trial.done(unlabelled)).toList();
    }

    private final class Running {
        private final Tally tally = new Tally();
        private final List<Trial.Fit> fits = new ArrayList<>();
        private long correct;

        void add(Table learning, LabelledRows held, Trainer trainer, int number) {
            call.checkInterrupt();
            String place = table.name() + ", fold " + number + " of " + splitting.folds() * splitting.repeats();
            call.listener().progress(place);
            Trainer reporting = trainer.reportingTo(new FoldListener(place));
            long start = System.nanoTime();
            Model model;
            try {
                model = reporting.train(learning);
            } catch (InputException e) {
                // A failure in the first fold is nearly always about the options or the whole file.
                throw number == 1 ? e : new InputException(place + ": " + e.getMessage(), e);
            }
            double millis = (System.nanoTime() - start) / 1e6;
            tally.add(
                    model,
                    call.tubes().reportingTo(Listener.SILENT).predict(model, held.table()),
                    held.labels(),
                    held.by());
            long before = correct;
            correct = tally.correct();
            fits.add(Trial.Fit.of(
                    model, millis, (double) (correct - before) / held.table().rows()));
        }

        Trial done(long unlabelled) {
            Figures figures = tally.figures();
            return new Trial(
                    new Figures(
                            figures.confusion(), figures.refusals(), figures.scores(), figures.subgroups(), unlabelled),
                    fits);
        }
    }

    /** Passes on a note only the first time that it comes, whatever numbers it has in later folds. */
    private final class FoldListener implements Listener {
        private final String place;

        FoldListener(String place) {
            this.place = place;
        }

        @Override
        public void note(String text) {
            if (!quiet && noted.add(text.replaceAll("(?<= )[0-9][0-9.,]*", ""))) {
                call.listener().note(place + ": " + text);
            }
        }

        @Override
        public void progress(String text) {
            call.listener().progress(place + ": " + text);
        }
    }
}
