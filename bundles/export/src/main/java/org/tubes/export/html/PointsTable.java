package org.tubes.export.html;

import java.util.List;
import java.util.stream.IntStream;
import org.tubes.export.html.CardView.TubeView;
import org.tubes.model.Model;
import org.tubes.model.ScoredTube;
import org.tubes.recognizer.wording.Words;

/** A run of tubes of one item each, as a table with a row for each tube and a column for each class given points. */
record PointsTable(String name, String heading, List<String> classes, List<Row> rows) {
    /** Longer names are written upwards. */
    private static final int ACROSS = 60;

    /** More columns would not fit, so each row then lists its points in words. */
    private static final int MOST_COLUMNS = 12;

    record Row(TubeView tube, List<Points> points) {}

    record Points(String text, String look) {}

    boolean upright() {
        return classes.stream().mapToInt(name -> name.length() + 3).sum() > ACROSS;
    }

    static PointsTable of(Model model, List<TubeView> tubes, String heading) {
        List<List<Integer>> points = tubes.stream()
                .map(tube -> (ScoredTube) model.decision().rules().get(tube.number() - 1))
                .map(tube -> tube.steps().get(0).points())
                .toList();
        List<Integer> given = IntStream.range(0, model.classes().size())
                .filter(c -> points.stream().anyMatch(row -> row.get(c) != 0))
                .boxed()
                .toList();
        boolean columns = given.size() <= MOST_COLUMNS;
        List<Row> rows = IntStream.range(0, tubes.size())
                .mapToObj(i -> new Row(
                        tubes.get(i),
                        columns
                                ? given.stream()
                                        .map(c -> points(points.get(i).get(c)))
                                        .toList()
                                : List.of(new Points(Words.points(points.get(i), model.classes()), "worded"))))
                .toList();
        String name = "Tubes " + tubes.get(0).number() + " to "
                + tubes.get(tubes.size() - 1).number();
        return new PointsTable(
                name,
                heading,
                columns ? given.stream().map(model.classes()::get).toList() : List.of("Points"),
                rows);
    }

    private static Points points(int points) {
        if (points == 0) {
            return new Points("", "");
        }
        return points > 0 ? new Points("+" + points, "gain") : new Points(Integer.toString(points), "loss");
    }
}
