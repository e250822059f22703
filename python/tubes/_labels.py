"""Labels and weights, which scikit-learn passes beside the table and Java reads as columns of it."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.utils import column_or_1d


def encode(y: Any) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The sorted classes in their own dtype, and each row's index among them, or -1 if it has none."""
    if y is None:
        raise ValueError("TubesClassifier requires y to be passed, but the target y is None")
    # NumPy would turn nullable whole numbers into floats.
    codes, found = pd.factorize(y if isinstance(y, pd.Series) else column_or_1d(y, warn=True))
    classes = np.asarray(found)
    if classes.dtype == object:
        classes = pd.Series(classes, dtype=object).infer_objects().to_numpy()
    if classes.dtype.kind == "f" and not (np.isfinite(classes) & (classes == np.round(classes))).all():
        raise ValueError("Unknown label type: continuous. y holds measurements; cut it into classes, as with y > 5")
    try:
        order = np.argsort(classes)
    except TypeError:
        raise ValueError("Unknown label type: y mixes text with numbers; write its classes alike") from None
    return classes[order], np.append(np.argsort(order), -1)[codes]


def name_of(y: Any, taken: Collection[str]) -> str:
    """What the card calls the label."""
    name = getattr(y, "name", None)
    if not isinstance(name, str):
        return free("y", taken)
    if name in taken:
        raise ValueError(f"X holds the label '{name}' itself, so a model would copy it; drop that column, or rename y")
    return name


def free(name: str, taken: Collection[str]) -> str:
    while name in taken:
        name += "_"
    return name


def weights(sample_weight: Any, rows: int) -> "pd.Series[float]":
    values = np.asarray(sample_weight, dtype=np.float64)
    if values.shape not in ((), (rows,)):
        raise ValueError(f"sample_weight has the shape {values.shape}; give one weight for each of the {rows} rows")
    if not values.any():
        raise ValueError("every sample_weight is zero, so there is nothing to learn from")
    return pd.Series(np.broadcast_to(values, rows))
