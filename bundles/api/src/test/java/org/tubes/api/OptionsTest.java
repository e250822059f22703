package org.tubes.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.InputException;

class OptionsTest {
    private static final Option<Integer> SIZE = Option.count("size", 1, "");

    @Test
    void theLastValueCountsAndTheOriginalStays() {
        Options one = Options.NONE.with(SIZE, 1);
        Options two = one.with("size", " 2 ");
        assertEquals(Optional.of(2), two.get(SIZE));
        assertEquals(List.of(1, 2), two.all(SIZE));
        assertEquals(List.of(1), one.all(SIZE));
        assertFalse(two.without(SIZE).has(SIZE));
    }

    @Test
    void overridingReplacesAllValuesOfAName() {
        Options base = Options.label("y").with(SIZE, 1).with(SIZE, 2);
        assertEquals(Options.label("y").with(SIZE, 3), base.overriddenBy(Options.NONE.with(SIZE, 3)));
    }

    @Test
    void aHugeCountIsNoCap() {
        assertEquals(Integer.MAX_VALUE, SIZE.parse("99999999999"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "-0.1", "1.5", "0x1p-2", "0.5d"})
    void aBadValueIsNamedWithItsOption(String text) {
        for (Option<?> option : List.of(SIZE, Option.share("share", ""), Option.flag("flag", ""))) {
            String message =
                    assertThrows(InputException.class, () -> option.parse(text)).getMessage();
            assertTrue(message.startsWith("--" + option.name()) && message.endsWith("'" + text + "'"), message);
        }
    }
}
