package org.tubes.impure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tubes.cover.AllRows;
import org.tubes.cover.Entropy;
import org.tubes.cover.Goal;
import org.tubes.cover.Mending;
import org.tubes.cover.Room;
import org.tubes.cover.Sample;
import org.tubes.cover.Search;
import org.tubes.cover.Seeker;
import org.tubes.model.Tube;
import org.tubes.model.TubeSystem;
import org.tubes.search.Bits;
import org.tubes.search.Counter;
import org.tubes.search.Iteration;
import org.tubes.search.Iteration.Step;

/**
 * Seeks impure tubes. The points that φ gets right stand for the paper's Ā and the others for B̄, so the iteration of
 * pure tubes, whose φ is constant, serves here too. After each step φ is counted anew in the new tube.
 */
final class ImpureTubes implements Seeker {
    private final Search search;
    private final Sample sample;

    /** The points that each built tube answers wrongly or not at all. */
    private final Map<Step, long[]> mistakes = new HashMap<>();

    ImpureTubes(Search search) {
        this.search = search;
        sample = search.sample();
    }

    @Override
    public long[] points() {
        return sample.all();
    }

    @Override
    public Round round(List<Step> earlier, long[] covered, Room room) {
        if (search.settings().literal()) {
            return new Literal(room);
        }
        long[] atStake = sample.all();
        for (Step tube : earlier) {
            atStake = Bits.andNot(
                    atStake,
                    mistakes.computeIfAbsent(
                            tube,
                            built -> Bits.andNot(
                                    sample.in(built), right(phiOf(built).answers(), sample::ofClass))));
        }
        return new Mended(Bits.andNot(sample.all(), covered), atStake, room);
    }

    @Override
    public Optional<TubeSystem.Member> member(Step found) {
        AllRows rows = search.allRows();
        LocalPhi phi = phiOf(found);
        Tube tube = sample.inWords(found);
        long[] inside = rows.in(tube);
        double q = rows.q(inside, right(phi.answers(rows, inside), rows::ofClass));
        return q < goal(chance(phi.answers(), sample.in(found))).q()
                ? Optional.of(new TubeSystem.Impure(tube, phi.commonestClass(), phi.inWords(), rows.held(inside), q))
                : Optional.empty();
    }

    private LocalPhi phiOf(Step tube) {
        return new LocalPhi(search, sample.in(tube), tube.features());
    }

    private static long[] right(long[][] answers, IntFunction<long[]> ofClass) {
        long[] right = new long[answers[0].length];
        for (int c = 0; c < answers.length; c++) {
            right = Bits.or(right, Bits.and(answers[c], ofClass.apply(c)));
        }
        return right;
    }

    /** The share of the answers on these points that would be wrong if the labels were shuffled. */
    private double chance(long[][] answers, long[] points) {
        double answered = 0;
        double wrong = 0;
        for (int c = 0; c < answers.length; c++) {
            double weight = sample.weight(Bits.and(answers[c], points));
            answered += weight;
            wrong += weight * chance(c);
        }
        return answered > 0 ? wrong / answered : chance(0);
    }

    private double chance(int label) {
        return 1 - sample.weight(sample.ofClass(label)) / sample.total();
    }

    private Goal goal(double chance) {
        return new Goal(search, chance);
    }

    /** The first tube has no inessential feature, so its φ is constant: the class of the centre. */
    private final class Literal implements Round {
        private final Room room;

        Literal(Room room) {
            this.room = room;
        }

        @Override
        public Optional<Found> from(int centre, int attempt) {
            Iteration iteration = iteration(sample.ofClass(sample.classOf(centre)));
            Step tube = iteration.start(centre).orElse(null);
            Step kept = null;
            for (int i = 0; i < search.settings().iterations() && tube != null; i++) {
                Step next = iteration.next(tube, room.maxItems()).orElse(null);
                if (next == null) {
                    break;
                }
                iteration = iteration(right(phiOf(next).answers(), sample::ofClass));
                tube = iteration.counted(next.features(), next.atLeast());
                if (kept != null && (tube.quality() < kept.quality() || tube.sameTube(kept))) {
                    break;
                }
                kept = tube;
            }
            return Optional.ofNullable(kept).map(this::again);
        }

        private Iteration iteration(long[] right) {
            return search.iteration(search.run().psi(), right, Bits.andNot(sample.all(), right));
        }

        @Override
        public Found again(Step tube) {
            return new Found(
                    tube, Goal.Merit.WORST, tube.q() < search.settings().q().orElseThrow(), true);
        }
    }

    /**
     * The default round. A right answer counts on the points that no tube holds yet, and a wrong one also where it would
     * turn an earlier right answer into a refusal.
     */
    private final class Mended implements Round {
        private final long[] open;
        private final long[] atStake;
        private final Room room;

        Mended(long[] open, long[] atStake, Room room) {
            this.atStake = atStake;
            this.open = open;
            this.room = room;
        }

        /**
         * Every other attempt starts from the constant φ, as a pure tube does. The rest start from the φ of the nearest
         * half, quarter or eighth of the open points, with a tube of one, two or three items.
         */
        @Override
        public Optional<Found> from(int centre, int attempt) {
            Mending mending;
            if (attempt % 2 == 1) {
                mending = mending(sample.ofClass(sample.classOf(centre)), chance(sample.classOf(centre)), room);
            } else {
                int items = 1 + attempt / 2 % 3;
                long[] near = neighbours(centre, Bits.count(open) >> items);
                long[][] answers = new LocalPhi(search, near, List.of()).answers();
                Room small = new Room(
                        Math.min(room.maxItems(), items + room.requiredColumns().size()), room.requiredColumns());
                mending = mending(right(answers, sample::ofClass), chance(answers, near), small);
            }
            return mending.from(centre).map(this::again);
        }

        private long[] neighbours(int centre, int wanted) {
            int[] features = Iteration.centredOn(sample.cube(), centre);
            Counter met = sample.cube().count(features);
            int atLeast = features.length;
            while (atLeast > 0 && Bits.countBoth(met.atLeast(atLeast), open) <= wanted) {
                atLeast--;
            }
            return Bits.and(met.atLeast(atLeast), open);
        }

        private Mending mending(long[] right, double chance, Room within) {
            return new Mending(search, goal(chance), within, Bits.and(open, right), Bits.andNot(atStake, right));
        }

        /** Counts φ for the tube and mends the tube for φ, in turn, while that gains. */
        @Override
        public Found again(Step start) {
            Found best = null;
            Step tube = start;
            for (int i = 1; ; i++) {
                LocalPhi phi = phiOf(tube);
                long[][] answers = phi.answers();
                long[] gained = Bits.and(sample.in(tube), open);
                double chance = chance(answers, gained);
                Mending mending = mending(right(answers, sample::ofClass), chance, room);
                tube = mending.iteration().counted(tube.features(), tube.atLeast());
                Goal.Merit merit = mending.merit(tube);
                if (best != null && !merit.beats(best.merit())) {
                    return best;
                }
                double surprise =
                        tube.q() < chance ? Math.max(information(answers, gained), fewMistakes(tube, chance)) : 0;
                // The terms of φ were chosen on the tube's points too. Leaving each point out undoes part of that,
                // so 3/4 of their length is charged, and the newly held points bear their share.
                double choice = 0.75 * phi.length() * Bits.count(gained) / Math.max(1, Bits.count(sample.in(tube)));
                best = new Found(
                        tube,
                        merit,
                        merit.distinguishing(),
                        search.beyondChance(tube, surprise * sample.observationsPerWeight(open) - choice));
                Step next = i < search.settings().iterations() ? mending.mended(tube) : tube;
                if (next.sameTube(tube)) {
                    return best;
                }
                tube = next;
            }
        }

        /** Chernoff's bound for answers that are each wrong by this chance. It also serves where one class is left. */
        private static double fewMistakes(Step tube, double chance) {
            return -tube.n1() * Math.log(1 - chance) - tube.n2() * Math.log(chance) - Entropy.of(tube.n1(), tube.n2());
        }

        /** Half the G statistic of the table of the true class by the tube's answer, where "none" is an answer too. */
        private double information(long[][] answers, long[] gained) {
            double surprise = entropy(open);
            long[] unanswered = open;
            for (long[] given : answers) {
                long[] points = Bits.and(given, gained);
                surprise -= entropy(points);
                unanswered = Bits.andNot(unanswered, points);
            }
            return surprise - entropy(unanswered);
        }

        private double entropy(long[] points) {
            return Entropy.of(IntStream.range(0, sample.classes())
                    .mapToDouble(c -> sample.weight(Bits.and(points, sample.ofClass(c))))
                    .toArray());
        }
    }
}
