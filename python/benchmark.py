"""Times the estimator beside the Java API and LightGBM, in one warm process, on invented rows.

usage: python benchmark.py
"""

import statistics
import tempfile
import time
from pathlib import Path

import jpype
import numpy as np
import pandas as pd
from lightgbm import LGBMClassifier

from tubes import TubesClassifier

FIT_ROWS = 100_000
PREDICT_ROWS = 1_000_000


def invent(rows, seed):
    """Sixteen columns of numbers and four of categories. The risk is additive in ten, plus one checklist."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.normal(size=(rows, 16)).round(3)).add_prefix("n")
    for i in range(4):
        X[f"c{i}"] = pd.Categorical.from_codes(rng.integers(0, 4, rows), ["north", "east", "south", "west"])
    logit = X.iloc[:, :8] @ np.linspace(0.8, 0.2, 8) + (X["c0"] == "north") - (X["c1"] == "west") - 2
    logit += 3 * ((X.iloc[:, 8:12] > 0.5).sum(axis=1) >= 3)
    return X, pd.Series(np.where(rng.logistic(size=rows) < logit, "yes", "no"), name="event")


def compare(title, calls, warm_up, runs):
    """Takes turns, so that a busy machine slows all alike."""
    times = {name: [] for name in calls}
    for _ in range(warm_up + runs):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - start)
    print(title)
    for name, each in times.items():
        print(f"  {name:<32}{statistics.median(each[warm_up:]):8.3f} s")


def main():
    X, y = invent(FIT_ROWS, seed=1)
    model = TubesClassifier().fit(X, y)
    tubes = jpype.JClass("org.tubes.api.Tubes").create()
    options = jpype.JClass("org.tubes.api.Options").label("event").with_("on-gap", "average")
    with tempfile.TemporaryDirectory() as folder:
        X.assign(event=y).to_csv(path := Path(folder) / "rows.csv", index=False)
        table = tubes.read(path, options)
    if str(tubes.show(tubes.train(table, options))) != f"{model}\n":
        raise SystemExit("the two cards differ, so their times cannot be compared")
    fits = {
        "TubesClassifier": lambda: model.fit(X, y),
        "Java API, table already read": lambda: tubes.train(table, options),
    }
    compare(f"fit, {FIT_ROWS:,} rows", fits, warm_up=5, runs=21)

    peer = LGBMClassifier(verbose=-1).fit(X, y)
    new, _ = invent(PREDICT_ROWS, seed=2)
    predictions = {"TubesClassifier": lambda: model.predict_proba(new), "LightGBM": lambda: peer.predict_proba(new)}
    compare(f"predict_proba, {PREDICT_ROWS:,} rows", predictions, warm_up=1, runs=3)
    print(str(model).partition("\n")[0])


if __name__ == "__main__":
    main()
