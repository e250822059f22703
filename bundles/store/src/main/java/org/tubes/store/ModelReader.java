package org.tubes.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tubes.model.Checklist;
import org.tubes.model.Condition;
import org.tubes.model.Decision;
import org.tubes.model.Guarantee;
import org.tubes.model.Model;
import org.tubes.model.Phi;
import org.tubes.model.Profile;
import org.tubes.model.Provenance;
import org.tubes.model.Scorecard;
import org.tubes.model.ScoredTube;
import org.tubes.model.Tube;
import org.tubes.model.TubeSystem;

/** Reads format 1. What an edit has made stale is dropped here, so that nothing downstream can show it as a fact. */
final class ModelReader {
    /** Bounds the points that a class can reach, so that no total or lead overflows. */
    private static final int MOST_POINTS = 500_000_000;
    /** The same for the weights of φ, and for counts of rows. */
    private static final long MOST = 1_000_000_000_000L;

    private static final String PROFILE = "by_items_met";
    private static final double DEFAULT_LOGIT_PER_POINT = 0.25;

    private final Node root;
    private final boolean changed;
    private final boolean edited;
    private final Vocabulary vocabulary;
    private long pointsInAll;

    ModelReader(Node root) {
        this.root = root;
        changed = !checked(root, Check.ofModel(root));
        edited = changed
                || root.find("provenance").map(node -> node.flag("edited")).orElse(true);
        vocabulary = new Vocabulary(root, changed);
    }

    private static boolean checked(Node node, String expected) {
        return node.find(Check.KEY)
                .filter(check -> check.text().equals(expected))
                .isPresent();
    }

    Model model() {
        Node kind = root.get("kind");
        Decision decision =
                switch (kind.text()) {
                    case "scorecard" -> scorecard(keys("start", "odds", "guarantee"));
                    case "checklist" -> checklist(keys("otherwise", "proof"));
                    case "system" -> system(keys("uncovered"));
                    default ->
                        throw kind.fault("\"kind\" must be scorecard, checklist or system, not '" + kind.text() + "'");
                };
        return new Model(
                root.get("label").text(),
                vocabulary.classes(),
                vocabulary.fields(decision.conditionsRead()),
                decision,
                root.find("provenance")
                        .map(this::provenance)
                        .orElse(new Provenance("hand", Map.of(), Map.of(), List.of(), 0, true)));
    }

    /** The tubes, once the file is known to have no keys but the common ones and these. */
    private List<Node> keys(String... own) {
        Stream<String> common =
                Stream.of("format", "kind", "label", "classes", "tubes", "columns", "provenance", Check.KEY);
        return root.only(Stream.concat(common, Stream.of(own)).toArray(String[]::new))
                .get("tubes")
                .list();
    }

    private Scorecard scorecard(List<Node> tubes) {
        List<ScoredTube> rules = new ArrayList<>();
        for (Node tube : tubes) {
            boolean stepped = tube.find("steps").isPresent();
            if (stepped) {
                tube.only("items", "steps", "held", PROFILE, Check.KEY);
            } else {
                tube.only("points", "at_least", "items", "steps", "held", PROFILE, Check.KEY);
            }
            List<Condition> items = items(tube);
            List<ScoredTube.Step> steps = new ArrayList<>();
            for (Node step : stepped ? tube.get("steps").list() : List.of(tube)) {
                int atLeast = atLeast(stepped ? step.only("at_least", "points") : step, 1, items);
                steps.add(new ScoredTube.Step(atLeast, points(Optional.of(step.get("points")))));
            }
            rules.add(tube.check(() -> new ScoredTube(items, steps, held(tube))));
        }
        Optional<Node> odds = root.find("odds").map(node -> node.only("logit_per_point", "offsets"));
        return new Scorecard(
                points(root.find("start")),
                rules,
                new Scorecard.Odds(
                        odds.map(node -> node.get("logit_per_point").number(0, MOST))
                                .orElse(DEFAULT_LOGIT_PER_POINT),
                        vocabulary.byClass(
                                odds.flatMap(node -> node.find("offsets")), 0.0, node -> node.number(-MOST, MOST))),
                root.find("guarantee").map(this::guarantee).orElse(null));
    }

    private List<Integer> points(Optional<Node> object) {
        return vocabulary.byClass(object, 0, node -> {
            int points = (int) node.whole(-MOST_POINTS, MOST_POINTS);
            pointsInAll += Math.abs(points);
            if (pointsInAll > MOST_POINTS) {
                throw node.fault("the points of the model add up to more than " + MOST_POINTS);
            }
            return points;
        });
    }

    private Guarantee guarantee(Node node) {
        node.only("max_error", "confidence", "held_out_rows", "void", "gates");
        boolean voided = changed || node.flag("void");
        Function<Node, Guarantee.Gate> reader = gate -> gate.flag("never")
                ? new Guarantee.Closed(count(gate.only("never", "rows_needed"), "rows_needed"))
                : new Guarantee.Open(
                        (int) gate.only("min_lead", "answered", "wrong", "never")
                                .get("min_lead")
                                .whole(0, Integer.MAX_VALUE),
                        voided ? 0 : count(gate, "answered"),
                        voided ? 0 : count(gate, "wrong"));
        Node gates = node.get("gates");
        if (gates.members().size() < vocabulary.classes().size()) {
            throw gates.fault("\"gates\" needs an entry for each class");
        }
        return new Guarantee(
                node.get("max_error").number(0, 1),
                node.get("confidence").number(0, 1),
                count(node, "held_out_rows"),
                vocabulary.byClass(Optional.of(gates), new Guarantee.Closed(0), reader),
                voided);
    }

    private Checklist checklist(List<Node> tubes) {
        if (tubes.size() != 1) {
            throw root.get("tubes").fault("a checklist has exactly one tube; for several, use the kind scorecard");
        }
        Node tube = tubes.get(0).only("class", "at_least", "items", "held", PROFILE, Check.KEY);
        int forClass = vocabulary.classOf(tube.get("class"));
        int otherClass =
                vocabulary.classes().size() == 2 && root.find("otherwise").isEmpty()
                        ? 1 - forClass
                        : vocabulary.classOf(root.get("otherwise"));
        if (otherClass == forClass) {
            throw root.get("otherwise").fault("\"otherwise\" must not be the tube's own class");
        }
        Checklist.Proof proof = edited ? new Checklist.Proof(0, 0, 0, 0, 0, 0, false) : proof(root.get("proof"));
        return new Checklist(tube(tube), forClass, otherClass, held(tube), proof);
    }

    private static Checklist.Proof proof(Node node) {
        return new Checklist.Proof(
                count(node, "mistakes"),
                node.get("cost").finite(),
                node.get("lower_bound").finite(),
                (int) node.get("candidates").whole(0, Integer.MAX_VALUE),
                (int) node.get("max_items").whole(0, Integer.MAX_VALUE),
                (int) node.get("proven_items").whole(0, Integer.MAX_VALUE),
                node.flag("optimal"));
    }

    private TubeSystem system(List<Node> tubes) {
        List<TubeSystem.Member> members = new ArrayList<>();
        for (Node node : tubes) {
            node.only("class", "at_least", "items", "phi", "held", "q", PROFILE, Check.KEY);
            Tube tube = tube(node);
            int forClass = vocabulary.classOf(node.get("class"));
            List<Long> held = held(node);
            double q = held.isEmpty() ? 0 : node.get("q").finite();
            members.add(
                    node.find("phi").isPresent()
                            ? new TubeSystem.Impure(tube, forClass, phi(node.get("phi")), held, q)
                            : new TubeSystem.Pure(tube, forClass, held, q));
        }
        // An edited system is not known to be complete.
        return new TubeSystem(members, edited ? -1 : count(root, "uncovered"));
    }

    private Phi phi(Node node) {
        node.only("unit", "start", "terms");
        Function<Node, Long> weight = value -> value.whole(-MOST, MOST);
        List<Phi.Term> terms = node.get("terms").list().stream()
                .map(term -> new Phi.Term(
                        vocabulary.condition(term.only("if", "weights").get("if")),
                        vocabulary.byClass(Optional.of(term.get("weights")), 0L, weight)))
                .toList();
        return new Phi(
                node.get("unit").number(0, MOST),
                vocabulary.byClass(Optional.of(node.get("start")), 0L, weight),
                terms);
    }

    private Tube tube(Node node) {
        List<Condition> items = items(node);
        return new Tube(items, atLeast(node, 0, items));
    }

    private List<Condition> items(Node tube) {
        return tube.get("items").list().stream().map(vocabulary::condition).toList();
    }

    private static int atLeast(Node node, int least, List<Condition> items) {
        Node value = node.get("at_least");
        int atLeast = (int) value.whole(least, Integer.MAX_VALUE);
        if (atLeast > items.size()) {
            throw value.fault("\"at_least\" is " + atLeast + ", but the tube has only " + items.size()
                    + (items.size() == 1 ? " item" : " items") + "; lower it");
        }
        return atLeast;
    }

    private List<Long> held(Node tube) {
        return checked(tube, Check.ofTube(tube)) ? counts(tube.find("held")) : List.of();
    }

    private List<Long> counts(Optional<Node> object) {
        return object.isEmpty() ? List.of() : vocabulary.byClass(object, 0L, node -> node.whole(0, MOST));
    }

    private static long count(Node object, String key) {
        return object.find(key).map(node -> node.whole(0, Long.MAX_VALUE)).orElse(0L);
    }

    private Provenance provenance(Node node) {
        node.only("method", "options", "strategies", "class_rows", "columns", "edited");
        Map<String, List<String>> options = new HashMap<>();
        node.find("options").ifPresent(all -> all.members().forEach((name, value) -> options.put(name, value.texts())));
        Map<String, String> strategies = new HashMap<>();
        node.find("strategies")
                .ifPresent(all -> all.members().forEach((role, value) -> strategies.put(role, value.text())));
        return new Provenance(
                node.get("method").text(),
                options,
                strategies,
                counts(node.find("class_rows")),
                (int) Math.min(count(node, "columns"), Integer.MAX_VALUE),
                edited,
                root.get("tubes").list().stream().map(this::profile).toList());
    }

    private Profile profile(Node tube) {
        if (tube.find(PROFILE).isEmpty() || !checked(tube, Check.ofTube(tube))) {
            return Profile.UNKNOWN;
        }
        List<List<Long>> rows = tube.get(PROFILE).list().stream()
                .map(level ->
                        level.list().stream().map(node -> node.whole(0, MOST)).toList())
                .toList();
        // Its columns go by position, so it cannot follow classes that were added or reordered.
        List<String> counted = List.copyOf(
                tube.find("held").map(Node::members).orElse(Map.of()).keySet());
        boolean fits = rows.size() == tube.get("items").list().size() + 1
                && rows.stream()
                        .allMatch(level -> level.size() == vocabulary.classes().size())
                && (!changed || counted.equals(vocabulary.classes()));
        return fits ? new Profile(rows) : Profile.UNKNOWN;
    }
}
