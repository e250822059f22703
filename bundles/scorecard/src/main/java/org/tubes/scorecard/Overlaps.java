package org.tubes.scorecard;

import org.tubes.search.Cube;

/** Which features may not share a tube, because one implies the other or is its opposite. */
final class Overlaps {
    private Overlaps() {}

    static void bar(Cube cube, int feature, boolean[] barred) {
        int column = cube.column(feature);
        for (int other = cube.firstFeature(column); other < cube.firstFeature(column + 1); other++) {
            barred[other] |= clash(cube, feature, other);
        }
    }

    /** For two features of one column. */
    static boolean clash(Cube cube, int a, int b) {
        if (a >> 1 == b >> 1) {
            return true;
        }
        if (cube.asksIfMissing(a) || cube.asksIfMissing(b)) {
            // Every other condition implies "is present".
            return ((cube.asksIfMissing(a) ? a : b) & 1) == 1;
        }
        boolean sameSide = (a & 1) == (b & 1);
        return cube.isCut(a) == sameSide;
    }
}
