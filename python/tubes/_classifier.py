"""The estimator."""

import functools
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_consistent_length
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from tubes import _columns, _labels, _options
from tubes._jvm import Java, calling, java

File: TypeAlias = str | os.PathLike[str]
Texts: TypeAlias = str | Sequence[str]

_POLL_MILLIS = 100
_WITHOUT_POINTS = ("checklist", "pure", "impure")


@functools.lru_cache(maxsize=64)
def _prepared(model_file: bytes) -> Java:
    """An estimator holds only its model's file, so that it can be copied and pickled like any other."""
    return java("python.Fitted")(model_file)


def _gives_points(estimator: "TubesClassifier") -> bool:
    return estimator.method not in _WITHOUT_POINTS


class TubesClassifier(ClassifierMixin, BaseEstimator):
    """Learns a risk score that a person can apply by hand: points for each column, and checklists ("tubes").

    Each parameter is the option of `tubes train` with that name, and None leaves the option out. A list repeats an
    option, and a dict gives its `KEY=VALUE` pairs: `cost={"default": 5}`, `bands={"age": [40, 55, 70]}`.

    Parameters
    ----------
    method : "scorecard", "checklist", "pure", "impure" or a plug-in's
    max_conditions, max_columns, max_points, max_tubes, max_items : hard caps on the card's size
    detail : below 1 gives a smaller card, and above 1 one that fits more closely
    ignore, require_column, require : columns to leave out, and columns and conditions to use without fail
    direction : for each column, "up" or "down": higher values may only raise, or lower, the risk
    bands, special : for each column, the cuts of its table, and the codes that get a line of their own
    count : a column of X that says how many cases each row stands for
    positive : the class whose risk the card gives; by default the rarest
    cost, min_sensitivity, min_specificity : what moves the cut-off
    scale : (base, odds, pdo), for credit scaling
    names : a file that gives columns, categories and classes their labels
    on_gap : "average" or "refuse", for a gap in a column that had none in training
    max_error, confidence : `verdicts` refuses where an answer's error cannot be bounded so
    missing, type, decimal, date_order : how cells are read
    psi, delta, centres, q, gamma, iterations, patience, literal : the paper's strategies and parameters
    effort, cuts : the search of the method "checklist"
    seed, threads, time_limit : the model depends on the seed, and never on the number of threads
    plugins : jars with third-party strategies or methods
    options : the options of such a method, by name

    Attributes
    ----------
    classes_ : the sorted classes, in the dtype of y
    n_features_in_, feature_names_in_ : the columns given to `fit`
    """

    def __init__(
        self,
        *,
        method: str = "scorecard",
        max_conditions: int | None = None,
        max_columns: int | None = None,
        max_points: int | None = None,
        max_tubes: int | None = None,
        max_items: int | None = None,
        detail: float | None = None,
        ignore: Texts | None = None,
        require_column: Texts | None = None,
        require: Texts | None = None,
        direction: Mapping[str, str] | Texts | None = None,
        bands: Mapping[str, Sequence[Any]] | Texts | None = None,
        special: Mapping[str, float | Sequence[float]] | Texts | None = None,
        count: str | None = None,
        positive: object = None,
        cost: Mapping[Any, float] | Texts | None = None,
        min_sensitivity: float | None = None,
        min_specificity: float | None = None,
        scale: Sequence[float] | str | None = None,
        names: File | None = None,
        on_gap: str = "average",
        max_error: float | None = None,
        confidence: float | None = None,
        missing: Mapping[str, Any] | Sequence[str | float] | float | None = None,
        type: Mapping[str, str] | Texts | None = None,
        decimal: str | None = None,
        date_order: str | None = None,
        psi: str | None = None,
        delta: str | None = None,
        centres: str | None = None,
        q: float | None = None,
        gamma: int | None = None,
        iterations: int | None = None,
        patience: int | None = None,
        literal: bool = False,
        effort: float | None = None,
        cuts: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        plugins: File | Sequence[File] = (),
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.method = method
        self.max_conditions = max_conditions
        self.max_columns = max_columns
        self.max_points = max_points
        self.max_tubes = max_tubes
        self.max_items = max_items
        self.detail = detail
        self.ignore = ignore
        self.require_column = require_column
        self.require = require
        self.direction = direction
        self.bands = bands
        self.special = special
        self.count = count
        self.positive = positive
        self.cost = cost
        self.min_sensitivity = min_sensitivity
        self.min_specificity = min_specificity
        self.scale = scale
        self.names = names
        self.on_gap = on_gap
        self.max_error = max_error
        self.confidence = confidence
        self.missing = missing
        self.type = type
        self.decimal = decimal
        self.date_order = date_order
        self.psi = psi
        self.delta = delta
        self.centres = centres
        self.q = q
        self.gamma = gamma
        self.iterations = iterations
        self.patience = patience
        self.literal = literal
        self.effort = effort
        self.cuts = cuts
        self.seed = seed
        self.threads = threads
        self.time_limit = time_limit
        self.plugins = plugins
        self.options = options

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.string = True
        return tags

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Learns from a data frame or an array, whose text, dates and gaps need no encoding."""
        frame = _columns.frame_of(X)
        classes, codes = _labels.encode(y)
        check_consistent_length(frame, codes)
        given = _columns.names_of(frame)
        names = given or _numbered(frame.shape[1])
        label = _labels.name_of(y, names)
        weight = None if sample_weight is None else _labels.free("sample_weight", [*names, label])
        jars = [self.plugins] if isinstance(self.plugins, str | os.PathLike) else self.plugins
        with calling() as notes:
            columns = [_columns.column(name, frame.iloc[:, i]) for i, name in enumerate(names)]
            columns.append(_columns.text(label, classes, codes))
            if weight is not None:
                columns.append(_columns.column(weight, _labels.weights(sample_weight, len(frame))))
            options = _options.to_java({**self._given(), "label": label, "weight": weight})
            run = java("python.Fit")(_columns.table(len(frame), columns), options, list(map(os.fspath, jars)), notes)
            try:
                while (learned := run.poll(_POLL_MILLIS)) is None:
                    pass
            finally:
                run.cancel()
            self._adopt(bytes(learned), classes)
        self.n_features_in_ = len(names)
        if given is None:
            vars(self).pop("feature_names_in_", None)
        else:
            self.feature_names_in_ = np.array(given, dtype=object)
        return self

    def _given(self) -> dict[str, Any]:
        given: dict[str, Any] = self.get_params(deep=False)
        del given["plugins"], given["options"]
        given["method"] = None if self.method == "scorecard" else self.method
        return {**given, "literal": _options.flag(self.literal), **(self.options or {})}

    def _adopt(self, model_file: bytes, classes: NDArray[Any]) -> None:
        self._places = np.array(_prepared(model_file).classesAmong([str(each) for each in classes]))
        self._model_file = model_file
        self.classes_ = classes

    def predict(self, X: Any) -> NDArray[Any]:
        """A class for every row, also where `verdicts` would refuse."""
        with calling() as notes:
            answers = np.asarray(self._predictions(X, notes).classes())
        classes: NDArray[Any] = self.classes_[self._places][answers]
        return classes

    @available_if(_gives_points)
    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """The probability of each of `classes_`. Under a cost or a floor, the answer need not be the likeliest."""
        with calling() as notes:
            return self._by_class(self._predictions(X, notes), "probabilities", unlearned=0.0)

    @available_if(_gives_points)
    def decision_function(self, X: Any) -> NDArray[np.float64]:
        """Each class's points, scaled as log odds. With two classes, how far past the cut-off to `classes_[1]`."""
        with calling() as notes:
            strengths = self._by_class(self._predictions(X, notes), "strengths", unlearned=-np.inf)
        return strengths[:, 1] - strengths[:, 0] if len(self.classes_) == 2 else strengths

    def _by_class(self, predictions: Java, what: str, unlearned: float) -> NDArray[np.float64]:
        # A class of y is not the model's if all its rows weighed nothing, or if it was another's misspelling.
        values = np.full((predictions.size(), len(self.classes_)), unlearned)
        for index, place in enumerate(self._places):
            values[:, place] = np.asarray(getattr(predictions, what)(index))
        return values

    def _predictions(self, X: Any, notes: Java) -> Java:
        return self._fitted().predict(self._table(_columns.frame_of(X)), notes)

    def _fitted(self) -> Java:
        check_is_fitted(self)
        return _prepared(self._model_file)

    def _table(self, frame: pd.DataFrame) -> Java:
        """The columns that the model reads: by name if both tables have names, and else by position."""
        names = _columns.names_of(frame)
        width = getattr(self, "n_features_in_", None)
        if names is None or (width is not None and not hasattr(self, "feature_names_in_")):
            if width not in (None, frame.shape[1]):
                raise ValueError(
                    f"X has {frame.shape[1]} features, but {type(self).__name__} is expecting {width} features as input"
                )
            names = list(getattr(self, "feature_names_in_", _numbered(frame.shape[1])))
        read = self._fitted().columnsAmong(names)
        return _columns.table(len(frame), [_columns.column(names[i], frame.iloc[:, int(i)]) for i in read])

    def __str__(self) -> str:
        """The card, once there is one."""
        if not hasattr(self, "classes_"):
            return repr(self)
        with calling():
            return str(self._fitted().show()).rstrip("\n")

    def export(self, to: str, path: File | None = None, **options: Any) -> str:
        """The model as "sql", "pmml" or "html", under the options of `tubes export`. A path also saves it."""
        given = {name: _options.flag(value) if isinstance(value, bool) else value for name, value in options.items()}
        with calling():
            text = self._fitted().export(to, _options.to_java(given))
            if path is not None:
                java("python.Fitted").write(os.fspath(path), text)
        return str(text)

    def save(self, path: File) -> None:
        """Writes the model file that `bin/tubes` reads, whole or not at all."""
        with calling():
            self._fitted().save(os.fspath(path))

    @classmethod
    def load(cls, path: File) -> Self:
        """Reads a model file. Its options become the parameters, and classes such as 0 and 1 become numbers."""
        with calling():
            model_file = bytes(java("python.Fitted").load(os.fspath(path)))
            model = _prepared(model_file).model()
            given = {"on_gap": "refuse", **_options.from_java(model.provenance().options())}
            own = {name: given.pop(name) for name in cls._get_param_names() if name in given}
            others = {name: value for name, value in given.items() if name not in ("label", "weight")}
            estimator = cls(**own, options=others or None)
            classes = _options.values_of([str(name) for name in model.classes()])
            estimator._adopt(model_file, np.sort(pd.Series(classes).to_numpy()))
        return estimator


def _numbered(width: int) -> list[str]:
    return [f"x{i}" for i in range(width)]
