package org.tubes.export;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tubes.model.Spelling;

/** {@link Spelling} as tables, for languages whose own trimming and case folding differ from it. */
public final class Letters {
    /** Unicode has neither white space nor letter case beyond its first two planes. */
    private static final int END = 0x20000;

    /** What is stripped from both ends of a cell. */
    public static final String WHITE_SPACE = IntStream.range(0, END)
            .filter(Character::isWhitespace)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    private static final List<Integer> FOLDING = IntStream.range(0, END)
            .filter(letter -> Spelling.fold(letter) != letter)
            .boxed()
            .toList();

    private Letters() {}

    /** The other characters that fold to one in this folded text. No further one matters when comparing with it. */
    public static List<Integer> variants(String folded) {
        Set<Integer> alphabet = folded.codePoints().boxed().collect(Collectors.toSet());
        return FOLDING.stream()
                .filter(letter -> alphabet.contains(Spelling.fold(letter)))
                .toList();
    }
}
