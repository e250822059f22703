"""Invented tables of other shapes: how time and memory grow with each side, and whether a time limit holds."""
import numpy as np
import pandas as pd

import planted
from common import METHODS, TUBES, classpath, json_lines, run, table

BASE = {"rows": 10_000, "columns": 20, "classes": 2, "categories": 10}
SIDES = {"rows": (1000, 10_000, 100_000), "columns": (20, 200, 2000), "classes": (2, 20, 10, 100), "categories": (10, 100, 1000)}
TELLING = 12


def softmax(folder, rows, columns, classes, categories):
    """The path of a table whose class is drawn from a linear model of 12 normal columns and one of categories."""
    path = folder / f"softmax-{rows}-{columns}-{classes}-{categories}.csv"
    if not path.exists():
        law, random = np.random.default_rng(classes), np.random.default_rng(1)
        numbers, category = random.normal(size=(rows, columns)).round(2), random.integers(categories, size=rows)
        logits = numbers[:, :TELLING] @ law.normal(size=(TELLING, classes)) + law.normal(size=(categories, classes))[category]
        frame = pd.DataFrame(numbers).add_prefix("x")
        frame["kind"] = [f"m{code}" for code in category]
        frame["class"] = [f"k{code}" for code in (logits + random.gumbel(size=logits.shape)).argmax(1)]
        frame.to_csv(path, index=False)
    return path


def rare(folder, rows, columns):
    """The path of a table of yes/no columns that are 1 in under 5% of the rows, of which 30 bear on the class."""
    path = folder / f"rare-{rows}-{columns}.csv"
    if not path.exists():
        random = np.random.default_rng(3)
        flags = (random.random((rows, columns)) < random.uniform(0.002, 0.05, columns)).astype(int)
        frame = pd.DataFrame(flags).add_prefix("x")
        frame["class"] = np.where(flags[:, :30] @ random.normal(0, 3, 30) + random.logistic(size=rows) > 1, "yes", "no")
        frame.to_csv(path, index=False)
    return path


def hard(folder):
    """Shapes that the public tables lack."""
    return [rare(folder, 17_000, 44), rare(folder, 17_000, 440), softmax(folder, 5000, 500, 2, 10), softmax(folder, 20_000, 16, 10, 10),
            softmax(folder, 20_000, 16, 100, 10), softmax(folder, 50_000, 20, 2, 1000), softmax(folder, 50_000, 20, 2, 5000)]


def metered(method, paths):
    command = "java", "-Xmx4g", "-XX:+UseParallelGC", "-XX:MaxNewSize=128m", "-cp", classpath(), "org.tubes.benchmarks.FitMeter"
    return dict(zip(paths, json_lines(run(*command, method, *paths)[0])))


def growth(args):
    steps = [(side, size, 10 * size) for side, sizes in SIDES.items() for size in sizes if 10 * size in sizes]
    paths = {(side, size): softmax(args.scratch, **{**BASE, side: size}) for side, sizes in SIDES.items() for size in sizes}
    rows = [[f"{side.capitalize()}, {small:,} to {large:,}"] for side, small, large in steps]
    for method in METHODS:
        fits = metered(method, list(dict.fromkeys(
            path for (side, _), path in paths.items() if side != "classes" or method != "checklist")))
        for row, (side, small, large) in zip(rows, steps):
            before, after = fits.get(paths[side, small]), fits.get(paths[side, large])
            row.append(", ".join(f"{after[key] / before[key]:.1f}" for key in ("fit_ms", "megabytes")) if after else "")
    table("Ten times as many: the factor in time, and in memory", ["", *(f"`{method}`" for method in METHODS)], rows)


def methods(args):
    path = planted.table(args.scratch, 100_000)
    rows = []
    for method in ("scorecard", "pure", "impure"):
        once = min(json_lines(run(TUBES, "train", path, "--label", "class", "--method", method, "--json", heap="256m")[0])[0]["fit_ms"]
                   for _ in range(3))
        warm = metered(method, [path])[path]
        rows.append([f"`{method}`", f"{once:.0f}", f"{warm['fit_ms']:.0f}", f"{warm['megabytes']:.0f}", warm["conditions"]])
    table("100,000 rows of 50 columns", ["Method", "One-shot ms, within -Xmx256m", "Warm ms, one thread", "Megabytes", "Conditions"], rows)


def time_limit(args):
    tables = {"100 classes": softmax(args.scratch, 50_000, 20, 100, 10), "1,000 classes": softmax(args.scratch, 50_000, 20, 1000, 10),
              "2,000 columns": softmax(args.scratch, 10_000, 2000, 2, 10), "A million rows": planted.table(args.scratch, 1_000_000)}

    def past(path, options, limit):
        output = run(TUBES, "train", path, "--label", "class", *options.split(), "--time-limit", limit, "--json")[0]
        return json_lines(output)[0]["fit_ms"] / 1000 - limit

    ways = [*(f"--method {method}" for method in METHODS), "--max-conditions 20"]
    table("Seconds of fit past a limit of 0.5 or 3 s, whichever is more", ["Table", *(f"`{way}`" for way in ways)],
          [[name, *("" if "checklist" in way and "classes" in name else f"{max(past(path, way, limit) for limit in (0.5, 3)):.1f}"
                    for way in ways)] for name, path in tables.items()])
