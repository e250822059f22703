"""Millions of invented rows."""
import sys

import planted
from common import HERE, TUBES, classpath, json_lines, run, table

MILLION = 1_000_000


def train(path, model, heap, *options, times=3):
    """The fastest of a few one-shot runs: its JSON, and its seconds from start to exit."""
    runs = [run(TUBES, "train", path, "--label", "class", "--json", "--out", model, *options, heap=heap) for _ in range(times)]
    output, seconds = min(runs, key=lambda done: done[1])
    return json_lines(output)[0], seconds


def warm(path, threads, scratch):
    """The least read_ms and fit_ms of five runs in one JVM."""
    script = scratch / "fit.gosh"
    script.write_text(f"tubes:train '{path}' --label class --json --threads {threads}\n" * 5)
    results = json_lines(run(TUBES, "run", script, heap="768m")[0])
    return [min(result[key] for result in results) for key in ("read_ms", "fit_ms")]


def million_rows(args):
    path, test, model = planted.table(args.scratch, MILLION), planted.table(args.scratch, 100_000, draw=1), args.scratch / "model.json"
    rows = []
    for threads in (1, 2):
        own, seconds = train(path, model, "768m", "--threads", threads)
        scored = json_lines(run(TUBES, "test", model, test, "--json")[0])[0]
        peer = json_lines(run(sys.executable, HERE / "peer_lightgbm.py", "train", threads, path, test)[0])[0]
        read_ms, fit_ms = warm(path, threads, args.scratch)
        rows += [
            ["Tubes, one-shot", threads, f"{100 * scored['correct'] / scored['rows']:.2f}", own["conditions"],
             f"{own['read_ms']:.0f}", f"{own['fit_ms']:.0f}", f"{1000 * seconds:.0f}"],
            ["Tubes, warm", threads, "", "", f"{read_ms:.0f}", f"{fit_ms:.0f}", f"{read_ms + fit_ms:.0f}"],
            ["pandas and LightGBM", threads, f"{100 * peer['correct'] / peer['rows']:.2f}", "", f"{peer['read_ms']:.0f}",
             f"{peer['fit_ms']:.0f}", f"{peer['read_ms'] + peer['fit_ms']:.0f}"]]
    table("A million rows", ["Learner", "Threads", "Accuracy", "Conditions", "Read ms", "Fit ms", "In all ms"], rows)
    parse = min(run("java", "-Xmx128m", "-cp", classpath(), "org.tubes.benchmarks.ParseOnly", path)[1] for _ in range(3))
    rows = [["FastCSV alone, start to exit", f"{1000 * parse:.0f}", "1"]]
    seconds = min(run(TUBES, "predict", model, path, heap="128m", quiet=True)[1] for _ in range(3))
    rows.append(["`predict`, start to exit", f"{1000 * seconds:.0f}", f"{seconds / parse:.2f}"])
    table("Predicting them within -Xmx128m", ["Run", "ms", "Ratio"], rows)


def growth(args):
    rows, base = [], 0
    for count, columns in ((MILLION, 50), (10 * MILLION, 50), (MILLION, 500)):
        own, seconds = train(planted.table(args.scratch, count, columns), args.scratch / "model.json", "6g", times=1)
        base = base or seconds
        rows.append([f"{count:,}", columns, own["conditions"], f"{own['fit_ms']:.0f}", f"{1000 * seconds:.0f}", f"{seconds / base:.1f}"])
    table("Growth within -Xmx6g", ["Rows", "Columns", "Conditions", "Fit ms", "In all ms", "Ratio"], rows)


def scoring(args):
    path, model = planted.table(args.scratch, MILLION), args.scratch / "model.json"
    train(path, model, "768m", times=1)
    print(run(HERE / "streaming" / "run.sh", model, path)[0])
    largest = max(args.data.glob("*.csv"), key=lambda file: file.stat().st_size)
    print(run(HERE / "single-row" / "run.sh", largest, "class", sys.prefix)[0])
