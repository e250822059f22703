package org.tubes.console.terminal;

import java.io.EOFException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import org.apache.felix.gogo.runtime.Closure;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;
import org.apache.felix.service.command.Function;
import org.apache.felix.service.command.Job;
import org.jspecify.annotations.Nullable;
import org.tubes.console.CommandFailed;
import org.tubes.console.GogoCommand;
import org.tubes.console.Streams;
import org.tubes.shell.Failure;

/** Runs statements in one Gogo session, and turns whatever goes wrong into one line. */
final class Interpreter {
    private static final long PATIENCE_SECONDS = 3;

    private final CommandProcessor processor;
    private final InputStream in;
    private final Streams streams;
    private final Runnable catchUp;
    private volatile CommandSession session;
    private volatile boolean interrupted;
    private volatile int lastError;
    private volatile @Nullable Integer exitCode;
    private volatile @Nullable IOException lostOutput;

    /** {@code catchUp} brings the plug-ins up to date before each statement. */
    Interpreter(CommandProcessor processor, InputStream in, Streams streams, Runnable catchUp) {
        this.processor = processor;
        this.in = in;
        this.streams = streams;
        this.catchUp = catchUp;
        session = open();
        session.put(Streams.VARIABLE, streams);
        session.put("SCOPE", "tubes:gogo:*");
        session.put("exit", (Function) (gogo, arguments) -> exit(arguments));
    }

    CommandSession session() {
        return session;
    }

    /** The code that {@code exit} gave, once it has been called. */
    Optional<Integer> exitCode() {
        return Optional.ofNullable(exitCode);
    }

    /** Runs a statement and prints its value; that of an assignment only if {@code echo} is set. */
    Optional<Failure> run(String statement, boolean echo) {
        interrupted = false;
        lastError = 0;
        Failure failure;
        try {
            catchUp.run();
            session.put(Closure.PIPE_EXCEPTION, null);
            Object value = session.execute(statement);
            if (value != null
                    && (echo || !GogoCommand.ASSIGNMENT.matcher(statement).lookingAt())) {
                String text =
                        session.format(value, Converter.INSPECT).toString().stripTrailing();
                streams.out().write((text.isEmpty() ? "" : text + "\n").getBytes(StandardCharsets.UTF_8));
            }
            failure = quietFailure();
        } catch (Exception e) {
            failure = exitCode == null ? explain(e) : null;
        }
        if (interrupted) {
            recover();
            return Optional.of(new Failure(Failure.INTERRUPTED, "interrupted"));
        }
        IOException lost = lostOutput;
        lostOutput = null;
        return Optional.ofNullable(lost == null ? failure : Failure.of(lost));
    }

    /** Stops the running statement; any thread may call it. */
    void interrupt() {
        interrupted = true;
        Job job = session.foregroundJob();
        if (job != null) {
            job.interrupt();
        }
    }

    /** Gogo's own commands, and any but the last of a pipeline, print their message and throw nothing. */
    private @Nullable Failure quietFailure() {
        if (session.get(Closure.PIPE_EXCEPTION) instanceof Exception piped) {
            return new Failure(explain(piped.getSuppressed()[0]).code(), "");
        }
        return lastError == 0 ? null : new Failure(lastError, "");
    }

    private static Failure explain(Throwable thrown) {
        if (thrown instanceof CommandFailed failed) {
            return failed.failure();
        }
        if (thrown instanceof ExecutionException && thrown.getCause() != null) {
            return Failure.of(thrown.getCause());
        }
        if (thrown instanceof CommandNotFoundException unknown) {
            return new Failure(2, "unknown command '" + unknown.getCommand() + "'; 'help' lists the commands");
        }
        if (thrown instanceof SyntaxError || thrown instanceof EOFException) {
            return new Failure(2, "cannot parse this statement: " + thrown.getMessage());
        }
        if (thrown instanceof FileSystemException file) {
            return new Failure(2, "cannot open " + file.getMessage());
        }
        String message = thrown.getMessage() == null ? thrown.toString() : thrown.getMessage();
        return new Failure(thrown instanceof IllegalArgumentException ? 2 : 1, message);
    }

    /** An interrupt during a write closes a session's channels for good, so its variables move to a new one. */
    private void recover() {
        Lock idle = streams.running().writeLock();
        try {
            if (idle.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                idle.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        CommandSession old = session;
        CommandSession fresh = open();
        for (Object name : (Set<?>) old.get(".variables")) {
            fresh.put(name.toString(), old.get(name.toString()));
        }
        fresh.currentDir(old.currentDir());
        session = fresh;
        old.close();
    }

    private CommandSession open() {
        CommandSession opened = processor.createSession(in, new Kept(streams.out()), new Kept(streams.err()));
        opened.setJobListener((job, previous, current) -> {
            if (current == Job.Status.Done && job.parent() == null && job.result() != null) {
                lastError = job.result().error();
            }
        });
        return opened;
    }

    private Object exit(List<Object> arguments) {
        exitCode = arguments.isEmpty() ? 0 : Integer.parseInt(String.valueOf(arguments.get(0)));
        throw new CommandFailed(new Failure(0, ""));
    }

    /** Outlives its session, and remembers a failed write, which Gogo would hide. */
    private final class Kept extends FilterOutputStream {
        Kept(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                lostOutput = e;
                throw e;
            }
        }

        @Override
        public void close() {}
    }
}
