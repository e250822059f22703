package org.tubes.spark.command;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.SparkSession;
import org.tubes.api.Tubes;
import org.tubes.model.InputException;
import org.tubes.shell.Failure;
import org.tubes.shell.Session;
import org.tubes.shell.Shell;

/** The jar's entry point. Its options, messages and exit codes are those of {@code bin/tubes}. */
public final class Main {
    private Main() {}

    public static void main(String[] words) {
        int code = run(
                List.of(words), new Session(System.in, System.out, System.err, false, Path.of(""), new HashMap<>()));
        SparkSession.getDefaultSession().foreach(spark -> {
            spark.stop();
            return spark;
        });
        // A cluster manager takes any call of exit for a failure.
        if (code != 0) {
            System.exit(code);
        }
    }

    /** Runs one command line, in the current Spark session if there is one, and returns the exit code. */
    public static int run(List<String> words, Session session) {
        try {
            boolean help = words.isEmpty() || List.of("help", "--help", "-h").contains(words.get(0));
            if (!help && !words.get(0).equals("train")) {
                throw new InputException("unknown command '" + words.get(0)
                        + "'; on Spark there is train, and bin/tubes has the other commands");
            }
            List<String> arguments = help ? List.of("--help") : words.subList(1, words.size());
            session.print(new Shell(Tubes.create()).call(new TrainCommand(), arguments, session));
            return 0;
        } catch (Exception | OutOfMemoryError e) {
            return failure(e).report(session.err());
        }
    }

    private static Failure failure(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(1, "the driver is out of memory; allow more with spark-submit --driver-memory");
        }
        // Spark puts an executor's whole stack in the message, and has logged it already.
        return thrown instanceof SparkThrowable
                ? new Failure(
                        1,
                        String.valueOf(thrown.getMessage()).lines().findFirst().orElse(""))
                : Failure.of(thrown);
    }
}
