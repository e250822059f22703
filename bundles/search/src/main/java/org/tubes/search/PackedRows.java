package org.tubes.search;

import java.util.Arrays;
import java.util.List;
import org.tubes.api.Workers;

/** The rows' bins, laid out for histograms: the codes of eight bundles share a word, so one load serves them all. */
final class PackedRows {
    private static final int LANES = Long.BYTES;

    /** The distance between two lanes' histograms; not a power of two, so that they use different cache sets. */
    private static final int STRIDE = Axis.MAX_BINS + 8;

    private static final int WORDS_WORTH_A_THREAD = 1 << 16;
    private static final ThreadLocal<long[]> HISTOGRAMS = ThreadLocal.withInitial(() -> new long[(LANES + 1) * STRIDE]);

    private final List<Bundle> bundles;
    private final Workers workers;

    /** By group of eight bundles, then row. */
    private final long[][] words;

    private PackedRows(List<Bundle> bundles, Workers workers) {
        this.bundles = bundles;
        this.workers = workers;
        words = new long[(bundles.size() + LANES - 1) / LANES][];
    }

    PackedRows(int rows, List<Axis> axes, List<Bundle> bundles, Workers workers) {
        this(bundles, workers);
        handsFor(rows).forEach(words.length, group -> {
            words[group] = new long[rows];
            for (int lane = 0; lane < lanes(group); lane++) {
                Bundle bundle = bundles.get(group * LANES + lane);
                for (int i = 0; i < bundle.digits().size(); i++) {
                    Bundle.Digit digit = bundle.digits().get(i);
                    long place = (long) bundle.place(i) << (lane * Byte.SIZE);
                    add(words[group], axes.get(digit.column()).binOfRow(), digit.first(), place);
                }
            }
        });
    }

    private static void add(long[] words, byte[] bins, int first, long place) {
        for (int row = 0; row < words.length; row++) {
            words[row] += ((bins[row] & 0xFF) - first) * place;
        }
    }

    PackedRows select(int[] rows) {
        PackedRows chosen = new PackedRows(bundles, workers);
        for (int group = 0; group < words.length; group++) {
            long[] all = words[group];
            long[] some = new long[rows.length];
            for (int i = 0; i < rows.length; i++) {
                some[i] = all[rows[i]];
            }
            chosen.words[group] = some;
        }
        return chosen;
    }

    private int lanes(int group) {
        return Math.min(LANES, bundles.size() - group * LANES);
    }

    private Workers handsFor(int rows) {
        return (long) rows * words.length < WORDS_WORTH_A_THREAD ? Workers.CALLER : workers;
    }

    /** Reads each column's sums of {@code amounts[i]} by the bin of row {@code members[i]}, perhaps on several threads. */
    void histograms(int[] members, long[] amounts, Bundle.Reader reader) {
        handsFor(members.length).forEach(words.length, group -> histograms(group, members, amounts, reader));
    }

    private void histograms(int group, int[] members, long[] amounts, Bundle.Reader reader) {
        long[] histograms = HISTOGRAMS.get();
        int lanes = lanes(group);
        for (int lane = 0; lane < lanes; lane++) {
            Arrays.fill(
                    histograms,
                    lane * STRIDE,
                    lane * STRIDE + bundles.get(group * LANES + lane).codes(),
                    0);
        }
        tally(words[group], lanes, members, amounts, histograms);
        for (int lane = 0; lane < lanes; lane++) {
            bundles.get(group * LANES + lane).margins(histograms, lane * STRIDE, LANES * STRIDE, reader);
        }
    }

    /** Unrolled by hand. A last group's empty lanes are skipped: all their additions would queue for one slot. */
    private static void tally(long[] words, int lanes, int[] members, long[] amounts, long[] histograms) {
        for (int i = 0; i < members.length; i++) {
            long word = words[members[i]];
            long amount = amounts[i];
            add(histograms, 0, word, amount);
            if (lanes > 1) {
                add(histograms, 1, word, amount);
            }
            if (lanes > 2) {
                add(histograms, 2, word, amount);
            }
            if (lanes > 3) {
                add(histograms, 3, word, amount);
            }
            if (lanes > 4) {
                add(histograms, 4, word, amount);
            }
            if (lanes > 5) {
                add(histograms, 5, word, amount);
            }
            if (lanes > 6) {
                add(histograms, 6, word, amount);
            }
            if (lanes > 7) {
                add(histograms, 7, word, amount);
            }
        }
    }

    private static void add(long[] histograms, int lane, long word, long amount) {
        histograms[lane * STRIDE + ((int) (word >>> (lane * Byte.SIZE)) & 0xFF)] += amount;
    }
}
