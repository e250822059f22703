"""Fits LightGBM at its defaults, and writes its model and the first 10,000 rows as doubles."""
import sys

import lightgbm
import pandas

data, label, folder = sys.argv[1:]
table = pandas.read_csv(data, na_values="?")
classes = table.pop(label)
text = [name for name in table if not pandas.api.types.is_numeric_dtype(table[name])]
for name in text:
    table[name] = table[name].astype("category").cat.codes
rows = table.to_numpy(dtype="float64")
fitted = lightgbm.LGBMClassifier(verbose=-1, n_jobs=1).fit(
    rows, classes, categorical_feature=[table.columns.get_loc(name) for name in text]
)
fitted.booster_.save_model(folder + "/lightgbm.txt")
rows[:10_000].tofile(folder + "/rows.bin")
