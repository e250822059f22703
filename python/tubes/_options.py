"""Parameters as the options of the command line, and back."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tubes._jvm import Java, java

_COMMA_SEPARATED = ("bands", "scale")
"""The options in which a list is one value. In the others it repeats the option."""


def to_java(parameters: Mapping[str, Any]) -> Java:
    options = java("api.Options").NONE
    for name, value in parameters.items():
        for text in _texts(value, joined=name in _COMMA_SEPARATED):
            options = options.with_(name.replace("_", "-"), text)
    return options


def _texts(value: Any, *, joined: bool) -> list[str]:
    if value is None:
        return []
    if isinstance(value, Mapping):
        return [f"{key}={text}" for key, each in value.items() for text in _texts(each, joined=joined)]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [str(value)]
    texts = [str(each) for each in value]
    return [",".join(texts)] if joined and not any("=" in text for text in texts) else texts


def flag(value: bool) -> str | None:
    """The value of an option that is either given or left out."""
    return "true" if value else None


def from_java(given: Java) -> dict[str, Any]:
    """The parameters that a model's provenance records."""
    parameters = {}
    for name, values in given.items():
        texts = [str(value) for value in values]
        parameters[str(name).replace("-", "_")] = values_of(texts)[0] if len(texts) == 1 else texts
    return parameters


def values_of(texts: Sequence[str]) -> list[Any]:
    """The whole numbers, floats or booleans that print as these texts, if they are all of one kind; else the texts."""
    try:
        values = [ast.literal_eval(text) for text in texts]
    except (ValueError, SyntaxError):
        return list(texts)
    alike = {type(value) for value in values} in ({int}, {float}, {bool})
    return values if alike and [str(value) for value in values] == list(texts) else list(texts)
