package org.tubes.spark.input;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.spark.api.java.JavaNewHadoopRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.tubes.api.Listener;
import org.tubes.api.Option;
import org.tubes.api.Options;
import org.tubes.api.Reading;
import org.tubes.api.Source;
import org.tubes.api.Tubes;
import org.tubes.engine.prepare.Roles;
import org.tubes.model.InputException;
import org.tubes.model.Table;
import org.tubes.readers.pieces.CsvHeader;
import org.tubes.readers.pieces.PieceTyping;
import scala.Tuple2;

/** Reads CSV files. Spark shares out their lines and the core's reader parses them, so a cell means the same. */
final class CsvInput {
    private static final long SMALLEST_SPLIT = 4 << 20;
    private static final int PIECE_BYTES = 8 << 20;

    private CsvInput() {}

    static Input of(
            SparkSession spark, String name, List<FileStatus> files, CsvHead head, Options options, Listener listener)
            throws IOException {
        Roles roles = Roles.of(name, head.header.names(), options);
        long bytes = files.stream().mapToLong(FileStatus::getLen).sum();
        long split = Math.min(
                spark.sessionState().conf().filesMaxPartitionBytes(),
                Math.max(SMALLEST_SPLIT, bytes / spark.sparkContext().defaultParallelism() + 1));
        if (head.breaksInCells) {
            if (bytes > split) {
                listener.note(name + " has line breaks between quotes, so one task reads each file; Parquet is faster");
            }
            split = Long.MAX_VALUE;
        }
        Job job = Job.getInstance(spark.sessionState().newHadoopConf());
        FileInputFormat.setInputPaths(
                job, files.stream().map(FileStatus::getPath).toArray(Path[]::new));
        FileInputFormat.setMinInputSplitSize(job, split);
        FileInputFormat.setMaxInputSplitSize(job, split);
        JavaNewHadoopRDD<LongWritable, Text> lines =
                (JavaNewHadoopRDD<LongWritable, Text>) JavaSparkContext.fromSparkContext(spark.sparkContext())
                        .newAPIHadoopRDD(job.getConfiguration(), TextInputFormat.class, LongWritable.class, Text.class);
        Options parsing = options.with("separator", String.valueOf(head.header.separator()))
                .with(Reading.FORMAT, "csv")
                .with(Option.THREADS, 1);
        byte[] header = head.line;
        List<String> columns = roles.read();
        boolean several = files.size() > 1;
        JavaRDD<Parcel<Table>> pieces = lines.mapPartitionsWithInputSplit(
                (part, rows) -> new Pieces(
                        several ? ((FileSplit) part).getPath().toString() : name, header, columns, parsing, rows),
                false);
        PieceTyping.Schema schema =
                new PieceTyping.Schema(name, head.header.names(), columns, Map.of(), head.header.separator());
        return new Input(schema, roles, head.header.unnamed(), pieces, pieces);
    }

    /** Parses a partition's lines, a bounded number at a time, each lot under the header. */
    private static final class Pieces implements Iterator<Parcel<Table>> {
        private static final Tubes TUBES = Tubes.create().reportingTo(CsvHead.STRICT);

        private final String file;
        private final byte[] header;
        private final List<String> columns;
        private final Options options;
        private final Iterator<Tuple2<LongWritable, Text>> lines;
        private final Deque<Table> parsed = new ArrayDeque<>();
        private final ByteArrayOutputStream text = new ByteArrayOutputStream();

        Pieces(
                String file,
                byte[] header,
                List<String> columns,
                Options options,
                Iterator<Tuple2<LongWritable, Text>> lines) {
            this.file = file;
            this.header = header;
            this.columns = columns;
            this.options = options;
            this.lines = lines;
        }

        @Override
        public boolean hasNext() {
            return !parsed.isEmpty() || lines.hasNext();
        }

        @Override
        public Parcel<Table> next() {
            return Parcel.of(() -> {
                if (parsed.isEmpty()) {
                    parseMore();
                }
                return parsed.remove();
            });
        }

        private void parseMore() {
            text.reset();
            text.writeBytes(header);
            long start = -1;
            boolean quoted = false;
            int lastRow = -1;
            // A lone quote, as in 5", must not make a piece endless.
            while (text.size() < (quoted ? 4 : 1) * PIECE_BYTES && lines.hasNext()) {
                Tuple2<LongWritable, Text> line = lines.next();
                start = start < 0 ? line._1().get() : start;
                if (line._1().get() == 0) {
                    requireHeader(line._2());
                } else {
                    lastRow = quoted || line._2().getLength() == 0 ? lastRow : text.size();
                    quoted ^= append(line._2());
                }
            }
            text.write('\n');
            String name = start <= 0 ? file : file + " (where line 2 is the one at byte " + start + ")";
            try {
                byte[] bytes = text.toByteArray();
                Source source = new Source.OfStream(name, new ByteArrayInputStream(bytes));
                TUBES.scan(source, List.of(), columns, options, part -> parsed.add(part.verbatim()));
                if (lastRow >= 0 && !lines.hasNext()) {
                    refuseRemark(bytes, lastRow);
                }
            } catch (InputException e) {
                // The first cut inside a cell always leaves a quote open, so no wrong cut goes unnoticed.
                throw quoted
                        ? new InputException(
                                e.getMessage()
                                        + ". If Spark cut the file at a line break inside a cell, save it as Parquet",
                                e)
                        : e;
            }
        }

        /** A scan takes a last row of totals for data, which training must not. */
        private void refuseRemark(byte[] bytes, int lastRow) {
            InputStream row = new SequenceInputStream(
                    new ByteArrayInputStream(header), new ByteArrayInputStream(bytes, lastRow, bytes.length - lastRow));
            try {
                CsvHeader.of(
                        new Source.OfStream(file + " (where line 2 is the last of a piece)", row),
                        options,
                        CsvHead.STRICT);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Tells whether the line has an odd number of quotes. */
        private boolean append(Text line) {
            byte[] bytes = line.getBytes();
            int length = line.getLength();
            text.write('\n');
            text.write(bytes, 0, length);
            int quotes = 0;
            for (int i = 0; i < length; i++) {
                quotes += bytes[i] == '"' ? 1 : 0;
            }
            return quotes % 2 != 0;
        }

        private void requireHeader(Text line) {
            if (!line.toString().equals(new String(header, StandardCharsets.UTF_8).replaceFirst("^\uFEFF", ""))) {
                throw new InputException(
                        file + ", line 1: this is not the first file's header; give every file the same");
            }
        }
    }
}
