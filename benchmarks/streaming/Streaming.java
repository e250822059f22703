import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.tubes.api.Options;
import org.tubes.api.Source;
import org.tubes.api.Tubes;
import org.tubes.model.Model;
import org.tubes.shell.Session;
import org.tubes.shell.Shell;

/** Times {@code predict MODEL DATA} in turn with parsing the model's columns of DATA and doing nothing with them. */
public final class Streaming {
    private static final int PASSES = 7;

    private Streaming() {}

    public static void main(String[] arguments) {
        Tubes tubes = Tubes.create();
        Model model = tubes.load(Path.of(arguments[0]));
        Session session = new Session(
                System.in, OutputStream.nullOutputStream(), System.err, false, Path.of(""), new HashMap<>());
        double parse = Double.POSITIVE_INFINITY;
        double predict = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < PASSES; pass++) {
            long start = System.nanoTime();
            tubes.scan(Source.of(Path.of(arguments[1])), model.fields(), List.of(), Options.NONE, part -> {});
            long parsed = System.nanoTime();
            if (new Shell(tubes).run(List.of("predict", arguments[0], arguments[1]), session) != 0) {
                System.exit(1);
            }
            predict = Math.min(predict, (System.nanoTime() - parsed) / 1e6);
            parse = Math.min(parse, (parsed - start) / 1e6);
        }
        System.out.printf("parse %.0f ms, predict %.0f ms, ratio %.2f%n", parse, predict, predict / parse);
    }
}
