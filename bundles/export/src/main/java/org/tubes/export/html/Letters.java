package org.tubes.export.html;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.model.Spelling;

/** {@link Spelling#fold} as a table, since JavaScript folds letter case in its own way. */
final class Letters {
    /** Unicode has no letter case beyond its first two planes. */
    private static final int END = 0x20000;

    private Letters() {}

    /** The other characters that fold to one in this folded text. No further one matters when comparing with it. */
    static Map<String, String> foldingTo(String folded) {
        Set<Integer> alphabet = folded.codePoints().boxed().collect(Collectors.toSet());
        return IntStream.range(0, END)
                .filter(letter -> Spelling.fold(letter) != letter && alphabet.contains(Spelling.fold(letter)))
                .boxed()
                .collect(Collectors.toMap(Character::toString, letter -> Character.toString(Spelling.fold(letter))));
    }
}
