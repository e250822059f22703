package org.tubes.export.html;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.tubes.api.Exporter;
import org.tubes.api.Options;
import org.tubes.model.Model;
import org.tubes.support.Text;

/** A report for a reviewer: the card, a form to try a case, and the figures on a labelled file. */
@Component
public final class HtmlExporter implements Exporter {
    /** Our own text, which keeps its line breaks. In all other text, control characters are made visible. */
    record Own(String markup) {}

    record Page(CardView card, Form form, @Nullable FiguresView figures, Own style, Own script, Own scriptHash) {}

    @Override
    public String name() {
        return "html";
    }

    @Override
    public String description() {
        return "A self-contained page with the model's card, a form to try a case, and its figures.";
    }

    @Override
    public boolean takesData() {
        return true;
    }

    @Override
    public void export(Model model, Optional<Labelled> data, Options options, Appendable out) throws IOException {
        Optional<Measured> measured = data.map(rows -> Measured.of(model, rows));
        Form form = Form.of(model);
        String script = resource("score.js") + resource("form.js");
        Page page = new Page(
                CardView.of(model, measured),
                form,
                measured.map(figures -> FiguresView.of(model, figures)).orElse(null),
                new Own(resource("report.css") + resource("print.css")),
                new Own(script),
                new Own(sha256(script)));
        out.append(Mustache.compiler()
                .emptyStringIsFalse(true)
                .withFormatter(value -> value instanceof Own own ? own.markup() : Text.safe(value.toString()))
                .withLoader(name -> new StringReader(resource(name + ".mustache")))
                .compile(resource("report.mustache"))
                .execute(page));
    }

    /** Browsers hash a script after turning its line ends into LF. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlExporter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    private static String sha256(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
