"""Times one fit of EBM on one thread, on four rows in five. Prints a line of JSON for each file.

It has 3 outer bags in place of its default 14, which takes a fifth of the time. usage: peer_ebm.py FILE...
"""
import json
import sys
import time

import pandas as pd
from interpret.glassbox import ExplainableBoostingClassifier

for path in sys.argv[1:]:
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""])
    frame = frame[frame.index % 5 > 0]
    labels = frame.pop("class")
    frame = frame.astype({name: object for name in frame if not pd.api.types.is_numeric_dtype(frame[name])})
    start = time.perf_counter()
    ExplainableBoostingClassifier(n_jobs=1, outer_bags=3).fit(frame, labels)
    print(json.dumps({"fit_ms": 1000 * (time.perf_counter() - start)}))
