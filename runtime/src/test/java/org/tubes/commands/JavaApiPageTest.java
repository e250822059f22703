package org.tubes.commands;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Tubes;
import org.tubes.model.Model;
import org.tubes.model.Verdict;

class JavaApiPageTest {
    @Test
    void theCaseOnThePageFitsTheModelOnThePage() throws IOException {
        String page = Files.readString(Path.of("../docs/java-api.md"));
        int start = page.indexOf("predict(Map.of(");
        Map<String, String> row = Pattern.compile("\"(\\w+)\", \"?([\\w.]+)")
                .matcher(page.substring(start, page.indexOf(';', start)))
                .results()
                .collect(Collectors.toMap(
                        pair -> pair.group(1), pair -> pair.group(2).replace("_", "")));
        Tubes tubes = Tubes.create();
        Options options = Options.label("outcome").with(Option.MAX_TUBES, 3);
        Model model = tubes.train(tubes.read(Path.of("../examples/loans.csv"), options), options);
        assertInstanceOf(Verdict.Answer.class, tubes.recognizer(model).predict(row));
    }
}
