package org.tubes.readers.csv;

import java.util.HashMap;
import java.util.Map;

/** Chooses the separator that splits a file's first rows most evenly. */
final class Separators {
    /** In the order that wins a tie: a file of semicolons may well have a comma in every row, but hardly the reverse. */
    private static final String CANDIDATES = "\t;|,";

    private static final int ROWS = 60;

    private Separators() {}

    static char choose(char[] head) {
        char best = ',';
        int most = 0;
        for (int i = 0; i < CANDIDATES.length(); i++) {
            int even = evenRows(head, CANDIDATES.charAt(i));
            if (even > most) {
                most = even;
                best = CANDIDATES.charAt(i);
            }
        }
        return best;
    }

    /** The most rows that have one same count of this mark outside quotes; 0 if it is too rare to be the separator. */
    private static int evenRows(char[] head, char mark) {
        Map<Integer, Integer> rowsByCount = new HashMap<>();
        int rows = 0;
        int marks = 0;
        int start = 0;
        boolean quoted = false;
        for (int i = 0; i <= head.length && rows < ROWS; i++) {
            char c = i < head.length ? head[i] : '\n';
            if (c == '"') {
                quoted = !quoted && (i == start || head[i - 1] <= '"' || CANDIDATES.indexOf(head[i - 1]) >= 0);
            } else if (!quoted && c == mark) {
                marks++;
            } else if (!quoted && (c == '\n' || c == '\r')) {
                rows += i > start ? 1 : 0;
                if (marks > 0) {
                    rowsByCount.merge(marks, 1, Integer::sum);
                }
                marks = 0;
                start = i + 1;
            }
        }
        int even = 0;
        for (int count : rowsByCount.values()) {
            even = Math.max(even, count);
        }
        return 4 * even >= rows ? even : 0;
    }
}
