package org.tubes.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.tubes.api.Constraints;
import org.tubes.api.Run;
import org.tubes.cover.Seeker.Found;
import org.tubes.model.InputException;
import org.tubes.model.TubeSystem;
import org.tubes.model.TubeSystem.Member;
import org.tubes.search.Bits;
import org.tubes.search.Cube;
import org.tubes.search.Iteration.Step;

/**
 * Builds tubes from one centre after another until the system is complete (definition 4) or no centre is left. The
 * seekers take turns, so that under a cap every class gets its first tube before any gets a second.
 */
final class Covering {
    /** Outside {@code --literal}, the best tube from this many centres is taken, not the first. */
    private static final int CENTRES_AT_ONCE = 6;
    /** Exchanging items costs most, so the best tubes of those centres get that far first, this many at a time. */
    private static final int FINALISTS = 2;

    private static final int MOST_CANDIDATES = 8192;
    private static final Comparator<Found> BEST_FIRST =
            Comparator.comparing(Found::merit).reversed();

    private final Context context;
    private final Run run;
    private final Cube cube;
    private final List<Front> fronts = new ArrayList<>();
    private int tried;
    private int prejudices;

    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    private record Built(Step tube, long[] inside, Member member) {}

    /** One seeker's progress. */
    private final class Front {
        final Seeker seeker;
        final SplittableRandom random;
        final List<Built> built = new ArrayList<>();
        final long[] untried;

        /** How far each point lies from the nearest centre built, in that tube's own metric. */
        final char[] distances;

        Front(Seeker seeker, SplittableRandom random) {
            this.seeker = seeker;
            this.random = random;
            untried = seeker.points().clone();
            distances = new char[cube.rows()];
        }

        Seeker.Round round(Room room) {
            return seeker.round(built.stream().map(Built::tube).toList(), covered(), room);
        }

        long[] covered() {
            return Bits.union(cube.rows(), built.stream().map(Built::inside).toList());
        }

        void add(Built next) {
            char[] met = cube.count(next.tube().featureArray()).all();
            int items = next.tube().features().size();
            for (int point : Bits.rows(untried)) {
                distances[point] = (char) Math.min(built.isEmpty() ? items : distances[point], items - met[point]);
            }
            built.add(next);
        }

        /** Up to {@code wanted} points not yet tried. Only the paper also tries those that are covered. */
        int[] nextCentres(long[] covered, int wanted) {
            long[] eligible = context.settings().literal() ? untried : Bits.andNot(untried, covered);
            int[] candidates =
                    context.settings().literal() ? Bits.rows(eligible) : Bits.spaced(eligible, MOST_CANDIDATES);
            int[] away =
                    Arrays.stream(candidates).map(point -> distances[point]).toArray();
            int[] centres = new int[Math.min(wanted, candidates.length)];
            for (int i = 0; i < centres.length; i++) {
                int last = candidates.length - i - 1;
                int chosen = run.centres().choose(away, last + 1, random);
                centres[i] = candidates[chosen];
                candidates[chosen] = candidates[last];
                away[chosen] = away[last];
                Bits.clear(untried, centres[i]);
            }
            return centres;
        }
    }

    private Covering(Context context, List<? extends Seeker> seekers) {
        this.context = context;
        run = context.run();
        cube = context.sample().cube();
        SplittableRandom random = new SplittableRandom(run.seed());
        seekers.forEach(seeker -> fronts.add(new Front(seeker, random.split())));
    }

    /** The engine counts the rows that the system leaves uncovered. */
    static TubeSystem by(Context context, List<? extends Seeker> seekers) {
        return new Covering(context, seekers).build();
    }

    private TubeSystem build() {
        List<Front> open = new ArrayList<>(fronts);
        while (!open.isEmpty()) {
            for (Front front : List.copyOf(open)) {
                if (all().size() >= run.constraints().maxTubes() || !extend(front, open)) {
                    open.remove(front);
                }
            }
        }
        if (!context.settings().literal()) {
            fronts.forEach(this::revisit);
        }
        if (!unused().isEmpty()) {
            throw new InputException("no tube that uses the required column '"
                    + cube.field(unused().get(0)).name()
                    + "' could be accepted; raise --q or the caps, or leave out --require-column");
        }
        List<Member> members = all().stream().map(Built::member).toList();
        if (members.isEmpty()) {
            run.listener().note(whyNone());
        }
        return new TubeSystem(members, 0);
    }

    /** Tries centres until one leads to a tube; false if none does. */
    private boolean extend(Front front, List<Front> open) {
        int tubesLeft = run.constraints().maxTubes() - all().size();
        int items = items((int) Math.min(
                tubesLeft, open.stream().filter(other -> other.built.isEmpty()).count()));
        if (items < 1) {
            return false;
        }
        // Required columns take at most half of a tube, unless too few tubes are left for that.
        List<Integer> unused = unused();
        int forced = Math.min(items, Math.max(items / 2, 1 + (unused.size() - 1) / tubesLeft));
        Room room = new Room(items, unused.stream().limit(forced).toList());
        long[] covered = front.covered();
        if (Bits.count(Bits.andNot(front.seeker.points(), covered)) == 0) {
            return false;
        }
        Seeker.Round round = front.round(room);
        int atOnce = context.settings().literal() ? 1 : CENTRES_AT_ONCE;
        for (int failed = 0; failed < context.settings().patience() && run.proceed(); failed += atOnce) {
            int[] centres = front.nextCentres(
                    covered, Math.min(atOnce, context.settings().patience() - failed));
            if (centres.length == 0) {
                return false;
            }
            List<Found> found = from(round, centres, failed);
            tried += centres.length;
            prejudices += (int) found.stream()
                    .filter(one -> one.distinguishing() && !one.beyondChance())
                    .count();
            run.listener().progress(all().size() + " tubes from " + tried + " centres");
            Optional<Built> best = found.stream()
                    .filter(Found::acceptable)
                    .sorted(BEST_FIRST)
                    .filter(one ->
                            front.built.stream().noneMatch(old -> old.tube().sameTube(one.tube())))
                    .flatMap(one -> confirmed(front, one.tube()).stream())
                    .findFirst();
            if (best.isPresent()) {
                front.add(best.get());
                return true;
            }
        }
        return false;
    }

    private List<Found> from(Seeker.Round round, int[] centres, int attempt) {
        List<Found> rough = new ArrayList<>();
        run.workers()
                .map(centres.length, i -> round.from(centres[i], attempt + i))
                .forEach(one -> one.ifPresent(rough::add));
        rough.sort(BEST_FIRST);
        // Several centres often lead to one tube, which is mended once.
        List<Step> distinct = new ArrayList<>();
        for (Found one : rough) {
            if (distinct.stream().noneMatch(one.tube()::sameTube)) {
                distinct.add(one.tube());
            }
        }
        List<Found> found = new ArrayList<>();
        int most = context.sample().drawn() ? Math.min(FINALISTS, distinct.size()) : distinct.size();
        while (found.size() < most && found.stream().noneMatch(Found::acceptable)) {
            int done = found.size();
            found.addAll(run.workers()
                    .map(Math.min(FINALISTS, distinct.size() - done), i -> round.again(distinct.get(done + i))));
        }
        rough.stream()
                .filter(one -> distinct.indexOf(one.tube()) >= found.size())
                .toList()
                .forEach(found::add);
        return found;
    }

    private Optional<Built> confirmed(Front front, Step tube) {
        return front.seeker
                .member(tube)
                .map(member -> new Built(tube, context.sample().in(tube), member));
    }

    /** Judges each tube by the points that it alone holds: it is mended for them, or dropped if they do not earn it. */
    private void revisit(Front front) {
        for (int i = front.built.size() - 1; i >= 0 && front.built.size() > 1 && run.proceed(); i--) {
            Built old = front.built.remove(i);
            List<Integer> required = unused().stream()
                    .filter(column -> context.sample().uses(old.tube().features(), column))
                    .toList();
            Found found = front.round(new Room(items(1), required)).again(old.tube());
            if (found.acceptable()) {
                front.built.add(i, confirmed(front, found.tube()).orElse(old));
            } else if (!required.isEmpty()) {
                front.built.add(i, old);
            }
        }
    }

    /** The items that the caps leave for a tube, when {@code sharing} tubes are still to get a part of them. */
    private int items(int sharing) {
        Constraints caps = run.constraints();
        int left = caps.maxConditions()
                - all().stream()
                        .mapToInt(built -> built.tube().features().size())
                        .sum();
        return Math.min(Math.min(caps.maxItems(), left), Math.max(1, left / Math.max(1, sharing)));
    }

    /** The required columns that no tube uses yet. */
    private List<Integer> unused() {
        return IntStream.range(0, cube.columns())
                .filter(column -> run.constraints()
                        .requiredColumns()
                        .contains(cube.field(column).name()))
                .filter(column -> all().stream()
                        .noneMatch(built -> context.sample().uses(built.tube().features(), column)))
                .boxed()
                .toList();
    }

    private List<Built> all() {
        return fronts.stream().flatMap(front -> front.built.stream()).toList();
    }

    private String whyNone() {
        return "no tube was accepted, so every row will be refused: of " + tried + " centres tried, " + prejudices
                + " led to tubes that chance could explain (prejudices), and " + (tried - prejudices)
                + " to none that errs rarely enough (see --q)";
    }
}
