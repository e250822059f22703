"""LightGBM at its defaults, from a CSV file. Prints a line of JSON for each file.

usage: peer_lightgbm.py cv THREADS FILE...      five folds; row i is in fold i mod 5
       peer_lightgbm.py train THREADS FILE TEST
"""
import json
import sys
import time

import lightgbm
import numpy as np
import pandas as pd


def read(path):
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""])
    labels = pd.factorize(frame.pop("class"), sort=True)[0]
    frame.columns = range(frame.shape[1])
    texts = [c for c in frame if not pd.api.types.is_numeric_dtype(frame[c])]
    return frame.astype(dict.fromkeys(texts, "category")), labels


def fit(frame, labels):
    start = time.perf_counter()
    model = lightgbm.LGBMClassifier(n_jobs=int(sys.argv[2]), verbose=-1).fit(frame, labels)
    return model, 1000 * (time.perf_counter() - start)


def cross_validate(path):
    frame, labels = read(path)
    correct = milliseconds = 0
    for fold in range(5):
        held = np.arange(len(labels)) % 5 == fold
        model, took = fit(frame[~held], labels[~held])
        correct += int((model.predict(frame[held]) == labels[held]).sum())
        milliseconds += took / 5
    return {"rows": len(labels), "correct": correct, "fit_ms": milliseconds}


def train(path, test):
    start = time.perf_counter()
    frame, labels = read(path)
    read_ms = 1000 * (time.perf_counter() - start)
    model, fit_ms = fit(frame, labels)
    start = time.perf_counter()
    frame, labels = read(test)
    correct = int((model.predict(frame) == labels).sum())
    return {"read_ms": read_ms, "fit_ms": fit_ms, "test_ms": 1000 * (time.perf_counter() - start), "rows": len(labels), "correct": correct}


for result in map(cross_validate, sys.argv[3:]) if sys.argv[1] == "cv" else [train(*sys.argv[3:])]:
    print(json.dumps(result))
