"""Data frames as Java's tables. A column crosses as one array, of numbers or of codes into its distinct values."""

from collections.abc import Sequence
from typing import Any

import jpype
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api import types
from sklearn.utils import check_array

from tubes._jvm import Java, java

_EXACT_WHOLE = 2**53
"""Beyond this, two whole numbers may share a double."""


def frame_of(X: Any) -> pd.DataFrame:
    """Any table as a data frame, whose columns are numbered if they have no names."""
    if not isinstance(X, pd.DataFrame) and hasattr(X, "columns") and hasattr(X, "to_pandas"):
        X = X.to_pandas()
    if isinstance(X, pd.DataFrame):
        return X
    # Left to NumPy, a list of mixed rows would become text throughout.
    dtype = object if isinstance(X, list | tuple) else None
    return pd.DataFrame(check_array(X, dtype=dtype, ensure_all_finite=False, input_name="X"), copy=False)


def names_of(frame: pd.DataFrame) -> list[str] | None:
    """The names of the columns, unless they are only numbered."""
    return None if types.is_integer_dtype(frame.columns) else [str(name) for name in frame.columns]


def table(rows: int, columns: Sequence[Java]) -> Java:
    return java("model.Table")("X", rows, jpype.JClass("java.util.ArrayList")(columns))


def column(name: str, cells: "pd.Series[Any]") -> Java:
    columns = java("python.Columns")
    if isinstance(cells.dtype, pd.CategoricalDtype):
        return text(name, cells.cat.categories, cells.cat.codes.to_numpy())
    kind = types.infer_dtype(cells, skipna=True)
    if kind == "complex":
        raise ValueError(f"Complex data not supported, as in column '{name}'")
    if kind in ("datetime64", "datetime", "date", "period"):
        return columns.dates(name, _array(_seconds(cells.dt.start_time if kind == "period" else cells)))
    if kind in ("timedelta64", "timedelta"):
        return columns.numbers(name, _array(_doubles(pd.to_timedelta(cells) / pd.Timedelta(days=1))))
    if kind == "floating" and getattr(cells.dtype, "numpy_dtype", cells.dtype) == np.float32:
        return columns.floats(name, _array(cells.to_numpy(np.float32, na_value=np.nan)))
    if kind in ("floating", "integer", "mixed-integer-float", "integer-na", "decimal", "empty"):
        doubles = _doubles(cells)
        if kind != "integer" or not (np.abs(doubles) >= _EXACT_WHOLE).any():
            return columns.numbers(name, _array(doubles))
    try:
        codes, values = pd.factorize(cells)
    except TypeError:
        # Cells such as lists cannot be hashed.
        codes, values = pd.factorize(cells.map(str, na_action="ignore"))
    return text(name, values, codes)


def text(name: str, values: Any, codes: NDArray[Any]) -> Java:
    """A column of text. A code is an index among the values, or -1 for a gap."""
    return java("python.Columns").text(name, [str(value) for value in values], _array(codes.astype(np.int32)))


def _doubles(cells: "pd.Series[Any]") -> NDArray[np.float64]:
    return cells.to_numpy(np.float64, na_value=np.nan)


def _seconds(cells: "pd.Series[Any]") -> NDArray[np.float64]:
    millis = pd.to_datetime(cells, utc=True).dt.tz_localize(None).to_numpy("datetime64[ms]")
    return np.where(np.isnat(millis), np.nan, millis.astype(np.int64) / 1000)


def _array(values: NDArray[Any]) -> Java:
    return jpype.JArray.of(values)
