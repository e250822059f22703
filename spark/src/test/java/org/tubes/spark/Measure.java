package org.tubes.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.GBTClassifier;
import org.apache.spark.ml.feature.StringIndexer;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.tubes.spark.command.Main;

/** The measurements of docs/spark.md, run by {@code spark-submit}. Every table has the label {@code class}. */
public final class Measure {
    private Measure() {}

    public static void main(String[] words) {
        switch (words[0]) {
            case "agree" -> agree(words[1], words[2], words[3]);
            case "cost" -> cost(words[1], words[2], List.of(words).subList(3, words.length), 0);
            case "kill" ->
                cost(words[2], words[3], List.of(words).subList(4, words.length), Integer.parseInt(words[1]));
            case "tubes", "gbt" -> race(words[0], words[1], words[2]);
            default -> throw new IllegalArgumentException(words[0]);
        }
        SparkSession.getDefaultSession().foreach(spark -> {
            spark.stop();
            return spark;
        });
    }

    private static SparkSession spark() {
        return SparkSession.builder().getOrCreate();
    }

    private static Dataset<Row> read(String file) {
        return file.endsWith(".csv")
                ? spark().read()
                        .option("header", true)
                        .option("inferSchema", true)
                        .csv(file)
                : spark().read().parquet(file);
    }

    /** Fails unless {@code transform} gives, row by row, the answers and scores in the output of {@code predict}. */
    private static void agree(String model, String data, String predicted) {
        Dataset<Row> scored =
                TubesModel.fromFile(spark(), model).setScoreCol("score").transform(read(data));
        List<Row> found = scored.selectExpr("prediction", "STRING(score)").collectAsList();
        List<Row> expected = spark().read()
                .option("header", true)
                .csv(predicted)
                .select("prediction", "score")
                .collectAsList();
        if (found.isEmpty() || !found.equals(expected)) {
            throw new IllegalStateException("transform and predict differ");
        }
        System.out.println("transform equals predict on " + found.size() + " rows");
    }

    /** Prints each job's cost. If {@code fatalJob} is not 0, one of this driver's executors is killed as it starts. */
    private static void cost(String data, String out, List<String> options, int fatalJob) {
        SparkContext context = spark().sparkContext();
        AtomicLong[] bytes = Stream.generate(AtomicLong::new).limit(3).toArray(AtomicLong[]::new);
        context.addSparkListener(new SparkListener() {
            private long started;

            @Override
            public void onJobStart(SparkListenerJobStart job) {
                started = job.time();
                if (fatalJob > 0 && job.jobId() == fatalJob) {
                    ProcessHandle executor = ProcessHandle.current()
                            .children()
                            .filter(child ->
                                    child.info().commandLine().orElse("").contains("ExecutorBackend"))
                            .findFirst()
                            .orElseThrow();
                    System.out.println("killed an executor: " + executor.destroyForcibly());
                }
            }

            @Override
            public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
                System.out.println("Spark lost executor " + removed.executorId() + ": " + removed.reason());
            }

            @Override
            public void onTaskEnd(SparkListenerTaskEnd task) {
                if (task.taskMetrics() != null) {
                    bytes[0].addAndGet(task.taskMetrics().shuffleWriteMetrics().bytesWritten());
                    bytes[1].addAndGet(
                            task.taskType().equals("ResultTask")
                                    ? task.taskMetrics().resultSize()
                                    : 0);
                    bytes[2].addAndGet(task.taskMetrics().executorCpuTime());
                }
            }

            @Override
            public void onJobEnd(SparkListenerJobEnd job) {
                System.out.printf(
                        "job %d: %.1f s, %.1f s of CPU, %.2f MB shuffled, %.2f MB to the driver, %d MB cached%n",
                        job.jobId(),
                        (job.time() - started) / 1e3,
                        bytes[2].getAndSet(0) / 1e9,
                        bytes[0].getAndSet(0) / 1e6,
                        bytes[1].getAndSet(0) / 1e6,
                        Arrays.stream(context.getRDDStorageInfo())
                                        .mapToLong(rdd -> rdd.memSize() + rdd.diskSize())
                                        .sum()
                                / 1_000_000);
            }
        });
        List<String> words = new ArrayList<>(List.of("train", data, "--label", "class", "--json", "--out", out));
        words.addAll(options);
        Main.main(words.toArray(String[]::new));
    }

    /** Times a fit from Parquet to model, and then scores other rows. */
    private static void race(String learner, String training, String test) {
        Dataset<Row> rows = read(training);
        // Both learners start with their executors up.
        rows.count();
        long start = System.nanoTime();
        PipelineModel model = new Pipeline()
                .setStages(
                        learner.equals("gbt")
                                ? boosting(rows.schema())
                                : new PipelineStage[] {new TubesClassifier().setLabelCol("class")})
                .fit(rows);
        System.out.printf("%s: fit in %.1f s%n", learner, (System.nanoTime() - start) / 1e9);
        String truth = learner.equals("gbt") ? "class_index" : "class";
        start = System.nanoTime();
        model.transform(rows).groupBy("prediction").count().collect();
        System.out.printf("%s: scored in %.1f s%n", learner, (System.nanoTime() - start) / 1e9);
        Row right = model.transform(read(test))
                .selectExpr("avg(int(prediction <=> " + truth + "))")
                .first();
        System.out.printf("%s: %.3f%% right%n", learner, 100 * right.getDouble(0));
    }

    private static PipelineStage[] boosting(StructType schema) {
        List<String> texts = new ArrayList<>();
        List<String> features = new ArrayList<>();
        for (StructField field : schema.fields()) {
            boolean text = !(field.dataType() instanceof NumericType);
            if (text) {
                texts.add(field.name());
            }
            features.add(field.name() + (text ? "_index" : ""));
        }
        features.remove("class_index");
        return new PipelineStage[] {
            new StringIndexer()
                    .setInputCols(texts.toArray(String[]::new))
                    .setOutputCols(texts.stream().map(name -> name + "_index").toArray(String[]::new)),
            new VectorAssembler().setInputCols(features.toArray(String[]::new)).setOutputCol("features"),
            new GBTClassifier().setLabelCol("class_index")
        };
    }
}
