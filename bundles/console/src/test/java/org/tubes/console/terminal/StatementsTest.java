package org.tubes.console.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tubes.model.InputException;

class StatementsTest {
    @Test
    void aStatementRunsOnUntilItsBracketsClose() throws IOException {
        Lines lines = new Lines(new BufferedReader(new StringReader("\uFEFFecho a\neach [1] {\n echo b\n}\necho c")));
        assertEquals("echo a", lines.next());
        assertEquals("each [1] {\n echo b\n}", lines.next());
        assertEquals(2, lines.start());
        assertEquals("echo c", lines.next());
        assertEquals(5, lines.start());
        assertNull(lines.next());
    }

    @ParameterizedTest
    @ValueSource(strings = {"show $m", "echo \"a $b\"", "x = [a${b}c]", "echo a > $f", "each [1] { echo $it }"})
    void everyUseOfAVariableIsCheckedAndCanBeShownAsTyped(String statement) {
        assertNotEquals(statement, Variables.checked(statement));
        assertEquals(statement, Variables.unchecked(Variables.checked(statement)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo '$a'", "echo \\$a", "echo ${a:-b}", "if { $a } { echo b }"})
    void textAndDefaultsAreLeftAlone(String statement) {
        assertEquals(statement, Variables.checked(statement));
    }

    @Test
    void aDotInAnUnsetNameGetsAdvice() {
        InputException thrown =
                assertThrows(InputException.class, () -> Variables.check(Arrays.asList("it.json", null)));
        assertTrue(thrown.getMessage().contains("${it}.json"));
    }
}
