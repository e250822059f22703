package org.tubes.recognizer.wording;

import java.util.List;
import org.tubes.model.Model;
import org.tubes.support.Text;

/** A model's card as plain text, safe for a terminal. Sentences are wrapped; items never are. */
public final class CardText {
    private static final int WIDTH = 100;
    /** A table's first column is padded to at most this, so that one long entry does not push all others out. */
    private static final int WIDEST_COLUMN = 48;

    private final StringBuilder text = new StringBuilder();

    CardText() {}

    /** The text that {@code show} prints, ending in a line break. */
    public static String of(Model model) {
        Card card = Card.of(model);
        CardText page = new CardText();
        page.line("", card.title() + ": " + card.size());
        page.paragraph(card.warnings());
        page.paragraph(card.opening());
        String indent = indent(card.tubes().size());
        int next = 0;
        for (Card.Grid grid : card.grids()) {
            page.tubes(card.tubes().subList(next, grid.from()), indent);
            page.blank();
            page.line("", "Tubes " + (grid.from() + 1) + " to " + grid.to() + ". " + grid.heading() + ":");
            GridText.lines(model, grid).forEach(line -> page.line("  ", line));
            next = grid.to();
        }
        page.tubes(card.tubes().subList(next, card.tubes().size()), indent);
        page.paragraph(card.decision());
        if (!card.gates().isEmpty()) {
            page.blank();
            page.table("  ", card.gates());
        }
        page.paragraph(card.notes());
        return page.toString();
    }

    private void tubes(List<Card.Entry> tubes, String indent) {
        for (Card.Entry tube : tubes) {
            heading(tube.name(), indent, tube.heading() + (tube.items().isEmpty() ? "" : ":"));
            tube.items().forEach(item -> line(indent + "  [ ] ", item));
            if (!tube.tableHeading().isEmpty()) {
                line(indent, tube.tableHeading());
            }
            table(indent + "  ", tube.table());
            sentence(indent, tube.evidence());
        }
    }

    static String indent(int tubes) {
        return " ".repeat(("Tube " + tubes).length() + 2);
    }

    void heading(String name, String indent, String heading) {
        blank();
        line(name + indent.substring(name.length()), heading);
    }

    void blank() {
        text.append('\n');
    }

    void line(String prefix, String line) {
        text.append(prefix).append(Text.safe(line)).append('\n');
    }

    void paragraph(List<String> sentences) {
        if (!sentences.isEmpty()) {
            blank();
            sentences.forEach(sentence -> sentence("", sentence));
        }
    }

    void sentence(String indent, String sentence) {
        String shown = Text.safe(sentence);
        int room = WIDTH - indent.length();
        int from = 0;
        while (shown.length() - from > room) {
            int space = shown.lastIndexOf(' ', from + room);
            space = space > from ? space : shown.indexOf(' ', from + room);
            if (space < 0) {
                break;
            }
            line(indent, shown.substring(from, space));
            from = space + 1;
        }
        line(indent, shown.substring(from));
    }

    void table(String indent, List<Card.Line> lines) {
        int width = lines.stream()
                .mapToInt(line -> Text.safe(line.when()).length())
                .filter(length -> length <= WIDEST_COLUMN)
                .max()
                .orElse(0);
        for (Card.Line line : lines) {
            String when = Text.safe(line.when());
            line(indent, when + " ".repeat(Math.max(0, width - when.length()) + 3) + line.then());
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
