package org.tubes.shell.evaluation;

import java.util.function.UnaryOperator;
import org.tubes.support.Text;

/** What the figures' text calls columns and classes. */
record Wording(UnaryOperator<String> columns, UnaryOperator<String> classes) {
    static final Wording PLAIN = new Wording(name -> name, name -> name);

    String column(String name) {
        return Text.safe(columns.apply(name));
    }

    String ofClass(String name) {
        return Text.safe(classes.apply(name));
    }
}
